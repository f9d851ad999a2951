// The mitraille rules engine: its JSON protocol, for C.
//
// Buffers. A request is UTF-8 that ends with a zero byte. It stays the caller's, and is not kept.
// A response is the caller's too, until it is given to `mitraille_free_response`. It is never null.
//
// Threads. Any may share an engine, which answers one request at a time; engines share nothing.
// Each thread needs 1 MB of stack.

#ifndef MITRAILLE_H
#define MITRAILLE_H

// Written by cbindgen from src/lib.rs: change that, and run the tests with MITRAILLE_BLESS=1.

#include <stdint.h>

// The seat of one who only looks on. The players' seats are 0 and 1.
#define MITRAILLE_SPECTATOR -1

// Answers requests, and holds the games that they open.
typedef struct Mitraille Mitraille;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// An engine with no game open, for `mitraille_free` to end.
struct Mitraille *mitraille_new(void);

// Ends an engine, with its games. No thread may be using it, or use it again. Null is ignored.
void mitraille_free(struct Mitraille *engine);

// The response to a request of your own, which may see every secret. A request that fails changes nothing.
//
// # Safety
//
// The request is null, or ends with a zero byte.
char *mitraille_call(const struct Mitraille *engine,
                     const char *request);

// The response to a stranger's request, from one seat at an open game: it holds no secret from that seat.
//
// # Safety
//
// The request is null, or ends with a zero byte.
char *mitraille_call_seat(const struct Mitraille *engine,
                          uint32_t game,
                          int32_t seat,
                          const char *request);

// Frees a response. Null is ignored.
//
// # Safety
//
// It came from this library, is unchanged, and has not been freed.
void mitraille_free_response(char *response);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* MITRAILLE_H */
