// What the stand-in for testlib.h asks of runtime/backwards/reads.cpp. Backwards, each call draws what it
// returns and prints it; forwards, it reads. `line` and `name` tell the calls apart.
#pragma once

extern "C" {

long long __stress_read_integer(long long lower, long long upper, int line, const char* name);
double __stress_read_real(double lower, double upper, int fewest_decimals, int most_decimals, int line,
                          const char* name);
// Without its line end; it lasts until the next call.
const char* __stress_read_text(const char* pattern, bool is_token, int line, const char* name);
bool __stress_matches(const char* pattern, const char* text);

int __stress_peek(int line);  // -1 at the end
void __stress_advance(int letters);
void __stress_expect(char letter, int line);
void __stress_expect_end(int line);
void __stress_skip(const char* blanks);
bool __stress_at_end(int line);
bool __stress_ends_line(int line);  // if so, it takes the line end

void __stress_passed(int line);
[[noreturn]] void __stress_reject(int line);

}  // extern "C"
