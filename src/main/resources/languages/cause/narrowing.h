/*
 * Read before a sanitized source. SIMPAN_STORE(target, before, value) is the value, and reports a
 * 64-bit one that does not fit into an int target. "before" is what a compound assignment computes
 * first, as in "sum +". Nothing is included here, so the source keeps every name to itself.
 */
#ifdef __cplusplus

extern "C" void simpan_stored(int line, long double value);

template <class T> constexpr bool simpan_is_int = __is_same(T, int) || __is_same(T, int &);
template <class T> constexpr bool simpan_is_long = __is_same(T, long) || __is_same(T, long long);

template <class Target, class Value, class Result>
constexpr Value simpan_checked(int line, Value value, Result result) {
  if constexpr (simpan_is_int<Target> && simpan_is_long<Value>) {
    if (!__builtin_is_constant_evaluated()) {
      simpan_stored(line, result(static_cast<long double>(value)));
    }
  }
  return value;
}

#define SIMPAN_STORE(target, before, ...)                                                          \
  simpan_checked<decltype(target)>(__LINE__, (__VA_ARGS__),                                        \
                                   [&](auto simpan_value) { return before simpan_value; })

#else

void simpan_stored(int line, long double value);

/* A program may redefine "int" and "long", and the macro is expanded after that. */
typedef int simpan_int;
typedef long simpan_long;
typedef long long simpan_long_long;
typedef long double simpan_real;

#define SIMPAN_STORE(target, before, ...)                                                          \
  ({                                                                                               \
    __auto_type simpan_value = (__VA_ARGS__);                                                      \
    simpan_real simpan_wide = _Generic(simpan_value, simpan_long: simpan_value,                    \
                                       simpan_long_long: simpan_value, default: 0);                \
    if (_Generic(target, simpan_int: simpan_wide != 0, default: 0)) {                              \
      simpan_stored(__LINE__, before simpan_wide);                                                 \
    }                                                                                              \
    simpan_value;                                                                                  \
  })

#endif
