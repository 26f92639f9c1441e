#pragma once

// A program that has made no system call but for memory, and has read no clock, has done the same whatever
// the case. So a server may stop it at its first contact with the world, and fork each case from there.
// Python calls these through ctypes.
extern "C" {

// Calls `serve` just before that contact, which is made when it returns. If no case could start from there,
// the process ends instead. False if the system cannot watch for it: that takes x86-64 and Linux 5.11.
// `serve` runs on the alternate signal stack, if there is one.
[[gnu::visibility("default")]] bool stress_await_first_contact(void (*serve)());

// Moves well-filled memory to huge pages where the system can, so that a fork has few entries to copy.
[[gnu::visibility("default")]] void stress_gather_pages();
}
