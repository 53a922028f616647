OUT ?= ../../target/classes/boxed
CFLAGS ?= -O2
WARNINGS = -Wall -Wextra -Werror -fanalyzer
HARDENING = -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2 -fstack-protector-strong
SOURCES = $(wildcard *.c)

# Make cannot name a target whose path has a space, so the shell asks whether it is stale.
.PHONY: supervisor
supervisor:
	mkdir -p "$(OUT)"
	if ! test -x "$(OUT)/$@" || test -n "$$(find . -newer "$(OUT)/$@")"; then \
	  $(CC) -std=c17 -D_GNU_SOURCE $(CFLAGS) $(WARNINGS) $(HARDENING) \
	    -o "$(OUT)/$@" $(SOURCES) -lseccomp; \
	fi
