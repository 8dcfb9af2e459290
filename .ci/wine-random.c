/* Rust's standard library needs bcryptprimitives.dll, which Windows has and Wine 8 lacks.
   This stands in for it, in the tests only. */

#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T length)
{
    return RtlGenRandom(bytes, (ULONG)length);
}
