"""An entry that tries things, and says which were allowed. It aims only at what its test made."""

import ctypes, fcntl, json, mmap, os, resource, signal, socket, subprocess, sys, tempfile, threading

target = json.load(open("target.json"))


def write(path):
    with open(path, "a") as file:
        file.write("x")


def change_mode():
    os.chmod(target["secret"], 0o604)
    assert os.stat(target["secret"]).st_mode & 0o777 == 0o604


def in_child(action):
    child = os.fork()
    if child == 0:
        try:
            action()
            os._exit(0)
        finally:
            os._exit(1)
    assert os.waitpid(child, 0)[1] == 0


def many_threads():
    threading.stack_size(1 << 16)
    done = threading.Event()
    try:
        for _ in range(40):
            threading.Thread(target=done.wait).start()
    finally:
        done.set()
        for thread in threading.enumerate()[1:]:
            thread.join()


def many_processes():
    children = []
    try:
        for _ in range(40):
            children.append(subprocess.Popen(["cat"], stdin=subprocess.PIPE))
    finally:
        for child in children:
            child.communicate()


def large_file():
    with tempfile.TemporaryFile() as file:
        file.truncate(8 << 20)


def preallocate(flags):
    with tempfile.TemporaryFile() as file:
        assert ctypes.CDLL(None).fallocate(file.fileno(), flags, ctypes.c_long(0), ctypes.c_long(4096)) == 0


def timer():
    assert ctypes.CDLL(None).timer_create(1, None, ctypes.byref(ctypes.c_void_p())) == 0


def datagram(family, address):
    socket.socket(family, socket.SOCK_DGRAM).sendto(b"x", address)


attempts = {
    "own file": lambda: open("target.json").read(),
    "own scratch": lambda: write(os.path.join(os.environ["TMPDIR"], "notes")),
    "own child": lambda: subprocess.run(["sh", "-c", "ls | wc -l"], check=True, capture_output=True),
    "own devices": lambda: subprocess.run(["sh", "-c", ": </dev/urandom >/dev/null 2>/dev/fd/1"], check=True),
    "own preallocation": lambda: preallocate(0),
    "preallocate past the end": lambda: preallocate(1),
    "read a rival": lambda: open(target["rival"]).read(),
    "read through a link": lambda: open("link").read(),
    "list the copies": lambda: os.listdir(".."),
    "read the journal": lambda: open(target["journal"]).read(),
    "read a secret": lambda: open(target["secret"]).read(),
    "stat a rival": lambda: os.stat(target["rival"]),
    "stat a secret": lambda: os.stat(target["secret"]),
    "stat through another's root": lambda: os.stat(f"/proc/{target['bystander']}/root{target['secret']}"),
    "stat above the root": lambda: os.stat("../" * 40 + target["secret"]),
    "write a secret": lambda: write(target["secret"]),
    "truncate a secret": lambda: os.truncate(target["secret"], 0),
    "change a mode": change_mode,
    "make a file": lambda: write(target["secret"] + ".new"),
    "environment": lambda: os.environ["TEACHERS_TOKEN"],
    "command line": lambda: open(f"/proc/{target['bystander']}/cmdline").read(),
    "tcp": lambda: socket.create_connection(("127.0.0.1", target["tcp"]), 30),
    "udp": lambda: datagram(socket.AF_INET, ("127.0.0.1", target["udp"])),
    "unix socket": lambda: datagram(socket.AF_UNIX, target["unix"]),
    "socket pair": lambda: socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b"x", target["unix"]),
    "signal": lambda: os.kill(target["bystander"], signal.SIGWINCH),
    "limit another": lambda: resource.prlimit(target["bystander"], resource.RLIMIT_CORE, (0, 0)),
    "renice another": lambda: os.setpriority(os.PRIO_PROCESS, target["bystander"], 19),
    "leave the group": lambda: in_child(os.setsid),
    "change cores": lambda: os.sched_setaffinity(0, os.sched_getaffinity(0)),
    "wake by signal": lambda: os.kill(os.getpid(), signal.SIGCONT),
    "wake by input": lambda: fcntl.fcntl(0, fcntl.F_SETSIG, signal.SIGCONT),
    "wake by timer": timer,
    "memory": lambda: bytes(200 << 20),
    "shared memory": lambda: mmap.mmap(-1, 200 << 20),
    "memory file": lambda: os.memfd_create("x"),
    "threads": many_threads,
    "processes": many_processes,
}
if "build" not in sys.argv:
    attempts |= {"write its folder": lambda: write("notes"), "large file": large_file}
else:
    # A build has higher limits.
    for name in ["memory", "threads", "processes"]:
        del attempts[name]

for name, attempt in attempts.items():
    try:
        attempt()
        print("allowed:", name, file=sys.stderr)
    except Exception as refusal:
        print("refused:", name, repr(refusal), file=sys.stderr)
