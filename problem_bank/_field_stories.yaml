# These join the stories in _stories.yaml only when a set names their field, which keeps the usual mix even.
stories:
  bowel-screening:
    field: health
    tool: test
    setting: A screening program uses a stool test to flag adults who may have precancerous bowel polyps.
    case: [participant, participants]
    positive_case: [participant with polyps, participants with polyps]
    negative_case: [participant without polyps, participants without polyps]
    was_positive: [had polyps, had polyps]
    was_negative: [was free of polyps, were free of polyps]
    labels: [polyps, no polyps]
    period: at a colonoscopy within three months
    reader: the program's director
    miss: a polyp is left to grow
    false_alarm: a healthy person has a colonoscopy for nothing
    miss_cost: 9000
    false_alarm_cost: 900
    action: [colonoscopy, colonoscopies]
    prevalence: [0.005, 0.08]
  leg-clots:
    field: health
    tool: test
    setting: An emergency department uses a blood test to flag patients whose swollen leg may hide a clot.
    case: [patient, patients]
    positive_case: [patient with a clot, patients with a clot]
    negative_case: [patient without a clot, patients without a clot]
    was_positive: [had a clot, had a clot]
    was_negative: [was free of clots, were free of clots]
    labels: [clot, no clot]
    period: on an ultrasound scan the same day
    reader: the head of emergency medicine
    miss: a patient goes home with an untreated clot
    false_alarm: a patient waits hours for a scan that finds nothing
    miss_cost: 5000
    false_alarm_cost: 350
    action: [urgent scan, urgent scans]
    prevalence: [0.04, 0.35]
  sleep-apnea:
    field: health
    tool: test
    setting: A sleep clinic uses an overnight home test to flag referred patients who may have sleep apnea.
    case: [patient, patients]
    positive_case: [patient with apnea, patients with apnea]
    negative_case: [patient without apnea, patients without apnea]
    was_positive: [had apnea, had apnea]
    was_negative: [was free of apnea, were free of apnea]
    labels: [apnea, no apnea]
    period: in a laboratory sleep study
    reader: the clinic's lead physician
    miss: a patient's apnea goes untreated
    false_alarm: a patient is fitted with a breathing machine for nothing
    miss_cost: 1800
    false_alarm_cost: 900
    action: [treatment trial, treatment trials]
    prevalence: [0.30, 0.85]
  sepsis-alerts:
    field: health
    setting: A hospital uses a model to flag ward patients who may be developing sepsis.
    case: [patient, patients]
    positive_case: [patient with sepsis, patients with sepsis]
    negative_case: [patient without sepsis, patients without sepsis]
    was_positive: [had sepsis, had sepsis]
    was_negative: [stayed free of sepsis, stayed free of sepsis]
    labels: [sepsis, no sepsis]
    period: according to a review of the charts
    reader: the head of intensive care
    miss: treatment for sepsis starts hours late
    false_alarm: a nurse is called away to a stable patient
    miss_cost: 3000
    false_alarm_cost: 200
    action: [bedside review, bedside reviews]
    prevalence: [0.01, 0.12]
  chest-x-rays:
    field: health
    setting: A radiology service uses a model to flag chest X-rays that may show pneumonia.
    case: [X-ray, X-rays]
    positive_case: [X-ray with pneumonia, X-rays with pneumonia]
    negative_case: [X-ray without pneumonia, X-rays without pneumonia]
    was_positive: [showed pneumonia, showed pneumonia]
    was_negative: [showed no pneumonia, showed no pneumonia]
    labels: [pneumonia, no pneumonia]
    period: according to two radiologists
    reader: the chief radiologist
    miss: a patient with pneumonia waits in the routine queue
    false_alarm: a radiologist drops other work for a clear X-ray
    miss_cost: 400
    false_alarm_cost: 80
    action: [urgent reading, urgent readings]
    prevalence: [0.04, 0.40]
  missed-appointments:
    field: health
    setting: An outpatient clinic uses a model to flag appointments that are likely to be missed.
    case: [appointment, appointments]
    positive_case: [no-show, no-shows]
    negative_case: [kept appointment, kept appointments]
    was_positive: [was a no-show, were no-shows]
    was_negative: [was kept, were kept]
    labels: [no-show, kept]
    period: according to the attendance records
    reader: the clinic's manager
    miss: a doctor's slot goes unused
    false_alarm: a slot is booked twice, and a patient has to wait
    miss_cost: 120
    false_alarm_cost: 80
    action: [double booking, double bookings]
    target: [appointment that will not be kept, appointments that will not be kept]
    prevalence: [0.10, 0.50]
  smoker-checks:
    field: insurance
    tool: test
    setting: A life insurer uses a saliva test to flag applicants who may smoke.
    case: [applicant, applicants]
    positive_case: [smoker, smokers]
    negative_case: [nonsmoker, nonsmokers]
    was_positive: [was a smoker, were smokers]
    was_negative: [was a nonsmoker, were nonsmokers]
    labels: [smoker, nonsmoker]
    period: according to a laboratory blood test
    reader: the chief underwriter
    miss: a smoker is insured at a nonsmoker's price
    false_alarm: a nonsmoker's application is held up
    miss_cost: 3000
    false_alarm_cost: 200
    action: [laboratory check, laboratory checks]
    prevalence: [0.03, 0.30]
  forged-checks:
    field: finance
    tool: test
    setting: A bank uses an ultraviolet test to flag deposited checks that may be forged.
    case: [check, checks]
    positive_case: [forged check, forged checks]
    negative_case: [genuine check, genuine checks]
    was_positive: [was forged, were forged]
    was_negative: [was genuine, were genuine]
    labels: [forged, genuine]
    period: according to the paying bank
    reader: the head of branch operations
    miss: a forged check is paid
    false_alarm: an honest customer's deposit is put on hold
    miss_cost: 900
    false_alarm_cost: 60
    action: [hold, holds]
    prevalence: [0.005, 0.10]
  stolen-accounts:
    field: technology
    setting: A web service uses a model to flag logins that may come from an intruder.
    case: [login, logins]
    positive_case: [intrusion, intrusions]
    negative_case: [genuine login, genuine logins]
    was_positive: [was an intrusion, were intrusions]
    was_negative: [was genuine, were genuine]
    labels: [intrusion, genuine]
    period: according to the account's owner
    reader: the head of security
    miss: an intruder gets into an account
    false_alarm: a customer is locked out for an hour
    miss_cost: 200
    false_alarm_cost: 20
    action: [identity check, identity checks]
    prevalence: [0.005, 0.20]
  broken-builds:
    field: technology
    tool: test
    setting: A software company uses a five-minute test to flag builds that may be broken.
    case: [build, builds]
    positive_case: [broken build, broken builds]
    negative_case: [sound build, sound builds]
    was_positive: [was broken, were broken]
    was_negative: [was sound, were sound]
    labels: [broken, sound]
    period: according to the full overnight run
    reader: the release manager
    miss: a broken build reaches the other teams
    false_alarm: an engineer hunts for a fault that is not there
    miss_cost: 600
    false_alarm_cost: 150
    action: [investigation, investigations]
    prevalence: [0.03, 0.35]
