# Builds the grader's own programs: bin/NAME from commands/NAME/ and
# commands/common/.

TOOL_FLAGS := $(BASE_FLAGS) -O1 -Igrader -Igrader/lib -Igrader/commands \
	-Iruntime/include -DWORKBOOK_CC='"$(CC)"' -DWORKBOOK_VERSION='"$(VERSION)"'

# $(call objects_in,FOLDERS): the objects of every .c file in grader/FOLDER.
objects_in = $(patsubst %.c,$(OUT_DIR)/objects/%.o,\
	$(wildcard $(patsubst %,grader/%/*.c,$1)))

$(OUT_DIR)/objects/%.o: %.c grader/make/tools.mk $(BUILD_RULES) | $(AFTER_SETUP)
	$(call compile,$(TOOL_FLAGS))

# The harness is linked with answers, so it is built as the runtime is.
$(OUT_DIR)/harness/%.o: grader/harness/%.c grader/make/tools.mk $(BUILD_RULES) \
		| $(AFTER_SETUP)
	$(call compile,$(BASE_FLAGS) $(HARNESS_LEVEL) -fPIC -Igrader -Iruntime/include)

HARNESS_LEVEL := -O0
$(patsubst %,$(OUT_DIR)/harness/%.o,driver explore transcript tables): HARNESS_LEVEL = $(SHORT_CODE)

# The libraries that need no package.
LIBRARY := $(OUT_DIR)/lib/libworkbook.a
$(LIBRARY): $(call objects_in,$(addprefix lib/,\
	base runner compiler lowering messages paste ownership diagnosis grading drills render))
	$(call atomically,$(AR) rcsD $(DRAFT) $^)

# make deletes a file that only pattern rules name, so these are named here.
$(call objects_in,commands/*) $(subst grader/commands,$(OUT_DIR)/bin,$(wildcard grader/commands/*)):

# Another file may add objects to a program, and the LDLIBS that it needs.
.SECONDEXPANSION:
$(OUT_DIR)/bin/%: $$(call objects_in,commands/$$* commands/common) $(LIBRARY)
	$(call atomically,$(CC) $(filter %.o,$^) $(LIBRARY) $(LDLIBS) -o $(DRAFT))

$(OUT_DIR)/bin/fork-server: $(addprefix $(OUT_DIR)/harness/,fork_server.o warm_up.o thread_notice.o)
	$(call atomically,$(CC) $^ -o $(DRAFT))

# The runner calls ld itself. On Arm, atomics need the compiler's own library.
$(OUT_DIR)/lib/libgcc.a: | $(AFTER_SETUP)
	$(call atomically,ln -s "$$($(CC) -print-libgcc-file-name)" $(DRAFT))

# valgrind reads and translates these once, in the fork server, for all answers
# in Objective-C. An answer that defines one of their names gets its own copy.
SHARED_PARTS := $(TEACHING_RUNTIME) $(OUT_DIR)/lib/foundation.o
LINK_LIBRARY = $(CC) -shared -nostartfiles -pthread -Wl,-Bsymbolic,-z,defs,-z,relro

$(OUT_DIR)/lib/shared-foundation.so: $(SHARED_PARTS)
	$(call atomically,$(LINK_LIBRARY) -Xlinker -soname=$(@F) $^ -o $(DRAFT))

$(OUT_DIR)/lib/foundation-names.txt: $(SHARED_PARTS)
	$(call atomically,readelf --syms --wide $^ | sed -n '/ UND /d; s/.* GLOBAL .* / /p' >$(DRAFT))

$(OUT_DIR)/harness/%.o: grader/harness/%.m grader/make/tools.mk $(BUILD_RULES) \
		| $(AFTER_SETUP)
	$(call compile,$(FOUNDATION_FLAGS) $(OBJC_FLAGS) -fobjc-arc)

$(OUT_DIR)/lib/warm-foundation.so: $(OUT_DIR)/harness/warm_foundation.o \
		$(OUT_DIR)/harness/foundation_reset.o $(OUT_DIR)/lib/shared-foundation.so
	$(call atomically,$(LINK_LIBRARY) $^ -o $(DRAFT))

# All that the runner needs when it is called.
RUNNER := $(TEACHING_RUNTIME) $(FOUNDATION) $(UIKIT) \
	$(OUT_DIR)/bin/fork-server $(OUT_DIR)/lib/libgcc.a \
	$(addprefix $(OUT_DIR)/lib/,shared-foundation.so warm-foundation.so foundation-names.txt) \
	$(patsubst grader/%.c,$(OUT_DIR)/%.o,$(wildcard grader/harness/*.c))
