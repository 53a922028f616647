/*
 * Read after a sanitized C++ source, which has included <iostream> if it is needed. The names are
 * ones that no macro of the source is likely to replace.
 */
#undef int
#undef long
#ifdef _GLIBCXX_ISTREAM

extern "C" void simpan_read_too_large(), simpan_read_past_end();

template <class simpan_number>
std::istream &simpan_watched(std::istream &(*simpan_read)(std::istream *, simpan_number *),
                             std::istream *simpan_in, simpan_number *simpan_to) {
  bool simpan_sound = !simpan_in->fail();
  simpan_read(simpan_in, simpan_to);
  if (simpan_sound && simpan_in->fail()) {
    if (sizeof *simpan_to == 4 && (*simpan_to == __INT_MAX__ || *simpan_to == -__INT_MAX__ - 1)) {
      simpan_read_too_large();
    }
#ifdef _GLIBCXX_IOSTREAM
    else if (simpan_in == &std::cin && simpan_in->eof()) {
      simpan_read_past_end();
    }
#endif
  }
  return *simpan_in;
}

#define SIMPAN_WATCH(name, type)                                                                   \
  extern "C" std::istream &__real_##name(std::istream *, type *);                                  \
  extern "C" std::istream &__wrap_##name(std::istream *simpan_in, type *simpan_to) {               \
    return simpan_watched(__real_##name, simpan_in, simpan_to);                                    \
  }

/* std::istream::operator>> for these types. */
SIMPAN_WATCH(_ZNSirsERi, int)
SIMPAN_WATCH(_ZNSirsERx, long long)

#endif

#ifdef _GLIBCXX_IOSTREAM
/* Debug output would crowd out the reports. */
static const auto simpan_silenced = (std::cerr.rdbuf(nullptr), std::clog.rdbuf(nullptr));
#endif
