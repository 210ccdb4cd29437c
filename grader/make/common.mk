# Settings that every other part of the build shares.

.DEFAULT_GOAL := help
.DELETE_ON_ERROR:
MAKEFLAGS += --no-builtin-rules --no-print-directory

VERSION := 1.2.0

# Only clang has Blocks, so a CC that the shell set for other work is ignored.
ifneq ($(origin CC),command line)
ifeq ($(findstring clang,$(CC)),)
CC := clang
endif
endif

# Each compiler builds into a folder of its own, so changing CC is never stale.
empty :=
space := $(empty) $(empty)
OUT_DIR := build/$(subst $(space),_,$(subst /,_,$(CC)))

WARNINGS := -Wall -Wextra -Werror -Wstrict-prototypes -Wmissing-prototypes \
	-Wshadow
# valgrind 3.19 cannot read clang's default, DWARF 5.
BASE_FLAGS := -std=c11 -D_GNU_SOURCE -gdwarf-4 $(WARNINGS)

# What the user typed reaches a recipe through the environment, exactly as
# typed: spaces, quotes and dollar signs are never read by make or the shell.
define pass_as_typed
override $1 := $$(value $1)
export $1
endef
pass = $(foreach name,$1,$(eval $(call pass_as_typed,$(name))))

# LANGUAGE, or else the locale, becomes the name of one catalogue: zh, zh-CN and
# zh_TW.UTF-8 all give zh_CN. A language that has none gives English.
# A handout may name its own default, which comes before the locale.
LANGUAGES := en $(patsubst grader/messages/%/program.po,%,\
	$(wildcard grader/messages/*/program.po))
language_code = $(firstword $(subst _, ,$(subst -, ,$(subst ., ,$1))))
catalogues_for = $(filter $(basename $1),$(LANGUAGES)) \
	$(filter $(call language_code,$1) $(call language_code,$1)_%,$(LANGUAGES))
TYPED_LANGUAGE := $(if $(filter command,$(origin LANGUAGE)),$(value LANGUAGE))
override LANGUAGE := $(firstword $(foreach name,\
	$(subst :, ,$(or $(value LANGUAGE),$(file <grader/messages/default),\
	$(value LC_ALL),$(value LC_MESSAGES),$(value LANG))),\
	$(call catalogues_for,$(name))) en)
export LANGUAGE

# $(SAY) 'A sentence with {1}.' ARGUMENT prints it in that language.
SAY := LANGUAGE=$(LANGUAGE) bash grader/scripts/say/say.sh
# $(call lacks,PACKAGES) ends a recipe that cannot do without them.
lacks = { $(SAY) 'This needs {1}. Type: make setup {2}' '$1' '$(MAKECMDGOALS)' >&2; exit 2; }

# Every object depends on these: a change of flags rebuilds it, and nothing is
# compiled until `make setup` has installed the compiler.
BUILD_RULES := Makefile grader/make/common.mk
AFTER_SETUP := $(filter setup,$(MAKECMDGOALS))

# A file gets its name only once it is whole. So a build that is killed leaves
# nothing broken, and two builds may run at once.
DRAFT = $@.$$$$
atomically = @mkdir -p $(@D) && $1 && mv -f $(DRAFT) $@
compile = $(call atomically,$(CC) $1 -MMD -MP -MT $@ -MF $(DRAFT).deps -c $< \
	-o $(DRAFT) && mv -f $(DRAFT).deps $(@:.o=.d))

-include $(shell find $(OUT_DIR) -name work -prune -o -name '*.d' -print 2>/dev/null)

.PHONY: help language clean
help:
	@LC_ALL=C awk -v messages=grader/messages -v language=$(LANGUAGE) \
		-f grader/scripts/say/catalogue.awk -f grader/scripts/say/help.awk \
		$(sort $(wildcard grader/make/*.mk)) runtime/runtime.mk

# For a script that make does not start.
language:
	@echo $(LANGUAGE)

clean:
	rm -rf build
