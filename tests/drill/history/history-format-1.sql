-- A drill history as format 1 writes it. Every later version must open this; never edit it.
PRAGMA application_id = 1364870990;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE answers (
        attempt INTEGER NOT NULL, part TEXT NOT NULL, typed TEXT NOT NULL, key TEXT NOT NULL, status TEXT NOT NULL,
        points REAL NOT NULL, possible REAL NOT NULL, hints INTEGER NOT NULL, second_try TEXT, mistakes TEXT NOT NULL,
        PRIMARY KEY (attempt, part)
    ) WITHOUT ROWID;
INSERT INTO "answers" VALUES(1,'a','36','36','right',1.0,1.0,0,NULL,'[]');
INSERT INTO "answers" VALUES(1,'b','114','114','right',1.0,1.0,0,NULL,'[]');
INSERT INTO "answers" VALUES(1,'c','0.6','0.2400','wrong',0.0,1.0,1,'24%','["sensitivity-for-precision"]');
INSERT INTO "answers" VALUES(2,'a','75','75','right',1.0,1.0,0,NULL,'[]');
INSERT INTO "answers" VALUES(2,'b','Très bien.
Two lines.','','self-marked',3.0,4.0,0,NULL,'[]');
INSERT INTO "answers" VALUES(3,'a','0','0','right',1.0,1.0,0,NULL,'[]');
CREATE TABLE attempts (
        id INTEGER PRIMARY KEY AUTOINCREMENT, at TEXT NOT NULL, problem TEXT NOT NULL, variant TEXT NOT NULL,
        mode TEXT NOT NULL, rating TEXT, score REAL NOT NULL, made TEXT NOT NULL, avoided TEXT NOT NULL, memory TEXT
    );
INSERT INTO "attempts" VALUES(1,'2031-03-03T19:00:00-05:00','screening','0cfbc18f0cf429f3','practice','again',6.66666666666666629659e-01,'["sensitivity-for-precision"]','[]','{"met":"2031-03-03","last":"2031-03-03T19:00:00-05:00","due":"2031-03-03","score":0.6666666666666666,"state":1,"step":0,"stability":0.212,"difficulty":6.4133}');
INSERT INTO "attempts" VALUES(2,'2031-03-04T19:00:00-05:00','essay','093e3b5d89fa042c','practice','hard',0.8,'[]','[]','{"met":"2031-03-04","last":"2031-03-04T19:00:00-05:00","due":"2031-03-04","score":0.8,"state":1,"step":0,"stability":1.2931,"difficulty":5.112170705601056}');
INSERT INTO "attempts" VALUES(3,'2031-03-04T19:00:00-05:00','empty-sample','661a973d79e8d637','exam',NULL,0.25,'[]','[]',NULL);
CREATE TABLE mistakes (id TEXT PRIMARY KEY, name TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "mistakes" VALUES('sensitivity-for-precision','Giving the sensitivity for the precision');
CREATE TABLE problems (id TEXT PRIMARY KEY, topic TEXT NOT NULL, title TEXT NOT NULL, path TEXT) WITHOUT ROWID;
INSERT INTO "problems" VALUES('empty-sample','undefined-metrics','No cases at all',NULL);
INSERT INTO "problems" VALUES('essay','work','Essay','/home/ada/problems/essay.yaml');
INSERT INTO "problems" VALUES('screening','work','Screening','/home/ada/problems/screening.yaml');
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('exam','{"day":"2031-04-15","chosen":"2031-03-03"}');
CREATE INDEX attempts_by_problem ON attempts (problem);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('attempts',3);
COMMIT;
