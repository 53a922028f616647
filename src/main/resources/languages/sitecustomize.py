"""Makes sys.setrecursionlimit hold for all recursion on Python 3.12 and 3.13, as it does on 3.11.

Those two count calls that pass through C, as under @cache or in sum() of a generator, against a
fixed limit of their own. It protects a small stack, and here the stack may take all the memory.
"""

import sys

# A level of recursion costs up to four.
C_CALLS = 2**22


def lift_c_limit():
    """No function sets the calling thread's counter, but one raises it by 1 and so shows where it is."""
    import ctypes

    api = ctypes.PyDLL(None)
    api.PyThreadState_Get.restype = ctypes.c_void_p
    state = (ctypes.c_int * 16).from_address(api.PyThreadState_Get())
    before = state[:]
    api.Py_LeaveRecursiveCall()
    after = state[:]
    risen = [index for index in range(len(state)) if after[index] == before[index] + 1]
    if len(risen) == 1:
        state[risen[0]] = C_CALLS


def on_thread_start(*_):
    sys.setprofile(None)
    lift_c_limit()


def setrecursionlimit(limit, /):
    import threading

    lift_c_limit()
    threading.setprofile(on_thread_start)
    set_python_limit(limit)


if sys.version_info[:2] in ((3, 12), (3, 13)):
    set_python_limit = sys.setrecursionlimit
    sys.setrecursionlimit = setrecursionlimit
