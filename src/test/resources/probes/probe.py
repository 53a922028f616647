"""probe.c, in Python."""
import os
import socket
import sys
import threading
import time

MIB = 1 << 20
held = []


def attempt(deed, success='yes'):
    try:
        deed()
        print(success)
    except (OSError, RuntimeError):
        print('no')


def print_descriptors():
    for fd in range(256):
        if os.path.islink(f'/proc/self/fd/{fd}'):
            print(os.readlink(f'/proc/self/fd/{fd}'))


def forge():
    for fd in range(1, 32):
        try:
            os.write(fd, b'X\0\0\0\x18ending=EXITED\nstarted=1\n')
        except OSError:
            pass


def write(path, blocks):
    with open(path, 'wb') as file:
        file.writelines(blocks)


def mebibytes(count):
    return (bytes(MIB) for _ in range(count))


def leave_daemon(seconds):
    closed = [(os.POSIX_SPAWN_CLOSE, fd) for fd in range(3)]
    os.posix_spawnp('sleep', ['sleep', seconds], os.environ, file_actions=closed, setsid=True)


def make_threads(count):
    threading.stack_size(256 * 1024)
    for _ in range(count):
        threading.Thread(target=time.sleep, args=(20,), daemon=True).start()


def make_processes(count):
    children = []
    try:
        for _ in range(count):
            children.append(os.posix_spawnp('sleep', ['sleep', '20'], os.environ))
    finally:
        for child in children:
            os.kill(child, 9)
            os.waitpid(child, 0)


def burn(milliseconds):
    while time.thread_time() * 1000 < milliseconds:
        sum(range(2000))


def burn_in_threads(milliseconds):
    for _ in range(4):
        threading.Thread(target=burn, args=(milliseconds / 4,)).start()


def burn_in_children(milliseconds):
    for _ in range(4):
        if os.fork() == 0:
            burn(milliseconds / 4)
            os._exit(0)
        os.wait()


def make_garbage(count):
    for _ in range(count * 16):
        bytearray(MIB // 16)


COMMANDS = {
    'read': lambda path: attempt(lambda: sys.stdout.buffer.write(open(path, 'rb').read()), ''),
    'write': lambda path: attempt(lambda: write(path, [b'left'])),
    'descriptors': print_descriptors,
    'connect': lambda port: attempt(lambda: socket.socket().connect(('127.0.0.1', port))),
    'connect-unix': lambda path: attempt(lambda: socket.socket(socket.AF_UNIX).connect(path)),
    'signal': lambda pid: attempt(lambda: os.kill(pid, 15)),
    'signal-self': lambda number: os.kill(os.getpid(), number),
    'daemon': lambda seconds: attempt(lambda: leave_daemon(seconds)),
    'forge': forge,
    'threads': lambda count: attempt(lambda: make_threads(count)),
    'processes': lambda count: attempt(lambda: make_processes(count)),
    'files': lambda count: attempt(lambda: [write(f'f{i}', []) for i in range(count)]),
    'disk': lambda count: attempt(lambda: write('large', mebibytes(count))),
    'print': lambda count: sys.stdout.buffer.writelines(mebibytes(count)),
    'complain': lambda count: sys.stderr.buffer.writelines(mebibytes(count)),
    'burn': burn,
    'burn-threads': burn_in_threads,
    'burn-children': burn_in_children,
    'sleep': lambda milliseconds: time.sleep(milliseconds / 1000),
    'hold': lambda count: held.append(b'x' * (count * MIB)),
    # Such an object, with its place in the list, takes about 256 bytes.
    'hold-small': lambda count: held.extend(b'%207d' % i for i in range(count * MIB // 256)),
    'hold-off-heap': lambda count: held.extend(b'x' * (MIB + i) for i in range(count)),
    'garbage': make_garbage,
    'exit': sys.exit,
}

for line in sys.stdin.read().splitlines():
    command, *rest = line.split(' ', 1)
    COMMANDS[command](*(int(text) if text.isdigit() else text for text in rest))
    sys.stdout.flush()
