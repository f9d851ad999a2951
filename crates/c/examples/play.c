// Plays a scenario between two bots, shows a spectator's view of the end, and prints the game's digest.
// Usage: play [SAMPLE [SEED]]

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "mitraille.h"

// The response to a request that must succeed. A real program would use a JSON library.
static char *call(const Mitraille *engine, const char *method, const char *params) {
    char request[512];
    snprintf(request, sizeof request, "{\"version\": 1, \"id\": 0, \"method\": \"%s\", \"params\": {%s}}", method, params);
    char *response = mitraille_call(engine, request);
    if (!strstr(response, "\"result\":")) {
        fprintf(stderr, "%s\n", response);
        exit(EXIT_FAILURE);
    }
    return response;
}

static void show(char *response) {
    puts(response);
    mitraille_free_response(response);
}

int main(int count, char **arguments) {
    const char *sample = count > 1 ? arguments[1] : "crossroads";
    const char *seed = count > 2 ? arguments[2] : "1";
    Mitraille *engine = mitraille_new();
    char params[256];

    snprintf(params, sizeof params, "\"file\": \"%s\", \"seed\": \"%s\"", sample, seed);
    char *status = call(engine, "start", params);
    for (int actions = 0; strstr(status, "\"status\":\"deciding\""); actions++) {
        mitraille_free_response(status);
        snprintf(params, sizeof params, "\"game\": 1, \"expect\": %d, \"bot\": \"random\", \"seed\": \"%s\"", actions, seed);
        status = call(engine, "bot", params);
    }
    mitraille_free_response(status);

    show(mitraille_call_seat(engine, 1, MITRAILLE_SPECTATOR, "{\"version\": 1, \"id\": 0, \"method\": \"status\"}"));
    show(call(engine, "digest", "\"game\": 1"));
    mitraille_free(engine);
    return EXIT_SUCCESS;
}
