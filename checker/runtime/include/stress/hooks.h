/* How a generator reaches the tape. stress defines STRESS_TAPE when it links these functions in; Python and
   Java load the same ones from tape.so. Without a tape, a draw yields its natural value. This header names
   nothing outside the reserved __stress prefix, and includes nothing. */
#ifndef __stress_hooks_h
#define __stress_hooks_h
#ifdef __cplusplus
extern "C" {
#endif

/* The values of stress::Draw::Kind. */
enum { __stress_bounded, __stress_raw, __stress_count, __stress_swap };

/* Records or replaces a draw in 0..max. The site is worked out from the call stack. */
unsigned long long __stress_draw(unsigned long long __natural, unsigned long long __max, int __kind);

/* The same for a caller that knows its own site. */
unsigned long long __stress_draw_at(unsigned long long __natural, unsigned long long __max, int __kind,
                                    unsigned __site);

/* Marks the next draw as the first of a list's element. */
void __stress_open_element(void);

/* Between these, draws are natural and unrecorded: a distribution is one draw, whatever it takes from its
   engine. They nest. */
void __stress_pause(void);
void __stress_resume(void);

/* The seed that the generator was given. */
unsigned long long __stress_seed(void);

/* Both are derived from the case's seed. */
unsigned long long __stress_entropy(void);
unsigned long long __stress_nanoseconds(void);

/* `rand() % m` is rewritten to `__stress_rand_below(rand, m) % m`, which shows the tape the bound. */
int __stress_rand_below(int (*__rand)(void), long long __bound);

#ifdef __cplusplus
}
#endif
#endif
