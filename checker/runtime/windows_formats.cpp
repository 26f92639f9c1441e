// Stands before printf, scanf and their kin, by the linker's --wrap, to turn %I64d into %lld and %I32d into
// %d. glibc would take the I for a flag and the 64 for a width.
#include <cstdarg>
#include <cstddef>
#include <cstdio>

extern "C" {
int __real_vprintf(const char*, va_list);
int __real_vfprintf(FILE*, const char*, va_list);
int __real_vsprintf(char*, const char*, va_list);
int __real_vsnprintf(char*, std::size_t, const char*, va_list);
int __real___isoc99_vscanf(const char*, va_list);
int __real___isoc99_vfscanf(FILE*, const char*, va_list);
int __real___isoc99_vsscanf(const char*, const char*, va_list);
}

namespace {

// These call no library function, as a user's global may have its name.
bool is_among(char letter, const char* letters) {
  while (*letters != '\0' && *letters != letter) ++letters;
  return *letters != '\0';
}

bool is_size(const char* text, const char* bits) {
  return text[0] == 'I' && text[1] == bits[0] && text[2] == bits[1] && is_among(text[3], "diouxXn");
}

void translate(const char* from, char* to) {
  for (bool in_conversion = false; *from != '\0'; *to++ = *from++) {
    if (in_conversion && is_size(from, "64")) {
      *to++ = 'l';
      *to++ = 'l';
      from += 3;
    } else if (in_conversion && is_size(from, "32")) {
      from += 3;
    }
    in_conversion = in_conversion ? is_among(*from, "-+ #'*.$0123456789") : *from == '%';
  }
  *to = '\0';
}

template <class Function, class... Leading>
int call(Function real, const char* format, va_list values, Leading... leading) {
  std::size_t length = 0;
  while (format[length] != '\0') ++length;
  char* translated = static_cast<char*>(__builtin_alloca(length + 1));
  translate(format, translated);
  return real(leading..., translated, values);
}

}  // namespace

#define STRESS_LIST(...) __VA_ARGS__

// A function, and its twin that takes a va_list. `parameters` precede the format; `arguments` are passed on.
#define STRESS_WRAP(name, twin, real, parameters, arguments)                                \
  extern "C" int __wrap_##twin(STRESS_LIST parameters const char* format, va_list values) { \
    return call(__real_##real, format, values STRESS_LIST arguments);                       \
  }                                                                                         \
  extern "C" int __wrap_##name(STRESS_LIST parameters const char* format, ...) {            \
    va_list values;                                                                         \
    va_start(values, format);                                                               \
    const int result = call(__real_##real, format, values STRESS_LIST arguments);           \
    va_end(values);                                                                         \
    return result;                                                                          \
  }

STRESS_WRAP(printf, vprintf, vprintf, (), ())
STRESS_WRAP(fprintf, vfprintf, vfprintf, (FILE * file, ), (, file))
STRESS_WRAP(sprintf, vsprintf, vsprintf, (char* text, ), (, text))
STRESS_WRAP(snprintf, vsnprintf, vsnprintf, (char* text, std::size_t size, ), (, text, size))

// What _FORTIFY_SOURCE makes of those.
STRESS_WRAP(__printf_chk, __vprintf_chk, vprintf, (int, ), ())
STRESS_WRAP(__fprintf_chk, __vfprintf_chk, vfprintf, (FILE * file, int, ), (, file))
STRESS_WRAP(__sprintf_chk, __vsprintf_chk, vsprintf, (char* text, int, std::size_t, ), (, text))
STRESS_WRAP(__snprintf_chk, __vsnprintf_chk, vsnprintf, (char* text, std::size_t size, int, std::size_t, ),
            (, text, size))

// glibc names these after the standard in force.
#define STRESS_WRAP_SCANF(prefix)                                                           \
  STRESS_WRAP(prefix##scanf, prefix##vscanf, __isoc99_vscanf, (), ())                       \
  STRESS_WRAP(prefix##fscanf, prefix##vfscanf, __isoc99_vfscanf, (FILE * file, ), (, file)) \
  STRESS_WRAP(prefix##sscanf, prefix##vsscanf, __isoc99_vsscanf, (const char* text, ), (, text))

STRESS_WRAP_SCANF()
STRESS_WRAP_SCANF(__isoc99_)
STRESS_WRAP_SCANF(__isoc23_)
