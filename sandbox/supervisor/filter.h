#pragma once

/* Confines this process and its descendants to the system calls that solutions and compilers use. */
void filter_install(void);
