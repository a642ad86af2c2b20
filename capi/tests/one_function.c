/* A program that needs only the function named by -DFUNCTION, and no C library. It is linked and
 * inspected, not run: tables.txt says which tables it must hold. */

#include "tilebase.h"

int main(void) {
    /* Volatile, so that the compiler keeps the reference. */
    void (*volatile function)(void) = (void (*)(void))FUNCTION;
    return function == NULL;
}
