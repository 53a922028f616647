"""Reports syntax errors in the given files as a compiler would, without running them."""

import sys
import warnings

warnings.simplefilter("ignore")
if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(0)
failed = False
for path in sys.argv[1:]:
    try:
        with open(path, "rb") as source:
            compile(source.read(), path, "exec")
    except SyntaxError as error:
        # Importing it takes longer than checking a right program does.
        import traceback

        failed = True
        *excerpt, summary = traceback.format_exception_only(type(error), error)
        sys.stderr.write(f"{path}:{error.lineno or 0}:{max(error.offset or 0, 0)}: {summary}")
        sys.stderr.writelines(excerpt[1:])
    except (ValueError, RecursionError, MemoryError) as error:
        failed = True
        sys.stderr.write(f"{path}: {type(error).__name__}: {error}\n")
sys.exit(failed)
