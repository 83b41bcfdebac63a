"""Each script runs in a fresh process, and has no `__main__` guard."""

import subprocess
import sys
from pathlib import Path

import pytest

START = """
import os, signal, sys, threading, time
import quizgen
from quizgen.system import parallel
parallel._SECONDS_BEFORE_SPAWNING = 0
os.sched_getaffinity, os.cpu_count = lambda process: {0, 1}, lambda: 2
"""
# With another thread running, workers are spawned, as they always are on Windows and macOS.
WAYS = {"forked": "", "spawned": "threading.Thread(target=threading.Event().wait, daemon=True).start()\n"}
SPREAD = """
def work(item):
    {}
try:
    print([len(each) for each in parallel.parallel_map(work, range(5))])
except quizgen.QuizgenError as error:
    print(error)
"""
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such thing")


@pytest.fixture(params=WAYS)
def output(request):
    def output(script):
        Path("script.py").write_text(START + WAYS[request.param] + script)
        finished = subprocess.run([sys.executable, "script.py"], capture_output=True, text=True, timeout=120)
        return (finished.stdout + finished.stderr).strip()

    return output


@pytest.mark.parametrize(
    ("body", "printed"),
    [
        ("return 'x' * 10 ** (6 - item)", "[1000000, 100000, 10000, 1000, 100]"),
        ("raise quizgen.QuizgenError(f'item {item} is bad')", "item 0 is bad"),
        ("return os._exit(9) if item == 3 else 'x'", "A worker stopped early, perhaps for lack of memory."),
        ("return list(parallel.parallel_map(str, range(item)))", "[0, 1, 2, 3, 4]"),
    ],
    ids=["in order", "first error", "dead worker", "nested"],
)
def test_workers(output, body, printed):
    assert output(SPREAD.format(body)) == printed


def test_the_work_is_done_elsewhere_and_the_script_runs_once(output):
    script = "print('once', os.getpid() in parallel.parallel_map(lambda _: os.getpid(), range(40)))"
    assert output(script) == "once False"


@posix_only
@pytest.mark.parametrize(
    "setting",
    [
        "signal.signal(signal.SIGCHLD, signal.SIG_IGN)",
        "import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (2048, 2048))\n"
        "files = [os.open(os.devnull, os.O_RDONLY) for _ in range(1100)]",
    ],
    ids=["SIGCHLD ignored", "many open files"],
)
def test_the_callers_settings_do_not_matter(output, setting):
    assert output(setting + SPREAD.format("return 'x' * item")) == "[0, 1, 2, 3, 4]"


@posix_only
def test_workers_end_when_the_caller_is_killed(output):
    # A worker that lived on would hold the output open, and the script would never be seen to end.
    script = """
for each in parallel.parallel_map(lambda item: time.sleep(600 * item), range(3)):
    print("started", flush=True)
    os.kill(os.getpid(), signal.SIGKILL)
"""
    assert output(script).startswith("started")


def test_threads_spread_work_at_once(output):
    script = """
from concurrent.futures import ThreadPoolExecutor
with ThreadPoolExecutor(3) as threads:
    print(*threads.map(lambda count: sum(parallel.parallel_map(abs, range(count))), [3, 4, 5]))
"""
    assert output(script) == "3 6 10"


@pytest.mark.skipif(sys.platform != "linux", reason="the script forks")
def test_a_worker_of_the_callers_own_pool_works_alone():
    script = """
import multiprocessing
def total(count):
    return sum(parallel.parallel_map(abs, range(count)))
with multiprocessing.get_context("fork").Pool(1) as pool:
    print(pool.map(total, [5]))
"""
    assert subprocess.check_output([sys.executable, "-c", START + script], text=True, timeout=120) == "[10]\n"


def test_a_short_job_spawns_nothing(output):
    script = (
        "parallel._SECONDS_BEFORE_SPAWNING = 600\nprint(*parallel.parallel_map(str, range(3)), 'loky' in sys.modules)"
    )
    assert output(script) == "0 1 2 False"


def test_workers_make_what_one_process_makes(output, write):
    write(
        "mine.yaml",
        "title: Mine\ndraw:\n  x: between(1, 99)\nquestion: Halve {{ x }}.\nparts: [{ask: A, answer: x / 2}]",
    )
    script = """
bank = quizgen.load_bank("rates-from-counts", "mine.yaml")
def made():
    record = quizgen.make_papers(bank, 2, seed=1, versions=3)
    exported = quizgen.export_bank(bank, "moodle", 2, seed=1)
    return record, quizgen.render_papers(record), exported, quizgen.check_bank(bank, 2)
together = made()
parallel.cores = lambda: 1
print(made() == together)
"""
    assert output(script) == "True"
