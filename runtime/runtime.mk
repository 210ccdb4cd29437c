##
## The runtime
##   make runtime                  build/lib/libBlocksRuntime.{a,so}
##   make bench-runtime            its speed beside that of Debian's library

RUNTIME_SOURCES := $(wildcard runtime/src/*.c)
TEACHING_SOURCES := $(RUNTIME_SOURCES) $(wildcard runtime/src/teaching/*.c)
RUNTIME_FLAGS := $(BASE_FLAGS) -Iruntime/include -fPIC -fvisibility=hidden

RELEASE_OBJECTS := $(RUNTIME_SOURCES:%.c=$(OUT_DIR)/release/%.o)
TEACHING_OBJECTS := $(TEACHING_SOURCES:%.c=$(OUT_DIR)/teaching/%.o)

# One object, not an archive: all of it is linked, whatever a program calls.
TEACHING_RUNTIME := $(OUT_DIR)/lib/teaching-runtime.o

# Many Intel processors are slow at a jump that crosses 32 bytes, and AMD's
# fetch a short function fastest when it starts a cache line.
ALIGNED_JUMPS = $(if $(filter x86_64-%,$(shell $(CC) -dumpmachine)), \
	-mbranches-within-32B-boundaries -falign-functions=64)

# -fexceptions lets helpers.[ch] tidy up when a C++ copy constructor throws.
$(OUT_DIR)/release/%.o: %.c runtime/runtime.mk $(BUILD_RULES) | $(AFTER_SETUP)
	$(call compile,$(RUNTIME_FLAGS) -O2 -fno-plt -fexceptions $(ALIGNED_JUMPS))

# Most of a run under valgrind goes on translating code, so what only keeps
# records is made short. Every call still has its own frame.
SHORT_CODE := -O1 -fno-inline -fno-omit-frame-pointer -mno-omit-leaf-frame-pointer \
	-fno-optimize-sibling-calls

# At -O0 every call goes through a symbol that a learner's function can replace.
# callers.c only has to be quick.
TEACHING_LEVEL := -O0
$(patsubst %,$(OUT_DIR)/teaching/runtime/src/teaching/%.o,ledger census): TEACHING_LEVEL := $(SHORT_CODE)
$(OUT_DIR)/teaching/runtime/src/teaching/callers.o: TEACHING_LEVEL := -O2
$(OUT_DIR)/teaching/%.o: %.c runtime/runtime.mk $(BUILD_RULES) | $(AFTER_SETUP)
	$(call compile,$(RUNTIME_FLAGS) $(TEACHING_LEVEL) -DBLOCKS_TEACHING)

# Joined, the files no longer need their inner names, which could otherwise
# clash with a program's.
OBJCOPY ?= objcopy
join_objects = $(call atomically,$(LD) -r $2 $^ -o $(DRAFT) && \
	$(OBJCOPY) --localize-hidden $1 $(DRAFT))

# objc/classes/returns.c replaces these, in a program that has classes.
$(TEACHING_RUNTIME): $(TEACHING_OBJECTS)
	$(call join_objects,--wildcard --weaken-symbol='objc_*ReturnValue')

# Classes, messages and Foundation, which need the teaching runtime. The archive
# has one member, so a program gets all of it or none. Its constructors are
# given a priority, so that its classes are there before the program's own.
# Its groups are dissolved, or ld would drop a block's private descriptor for the
# program's one of the same name.
FOUNDATION := $(OUT_DIR)/lib/libFoundation.a
FOUNDATION_FLAGS := $(BASE_FLAGS) -std=gnu11 -O0 -fPIC -fblocks -Iruntime/include \
	-Iruntime/objc/include
OBJC_FLAGS := -fobjc-runtime=gnustep-1.8 -fno-objc-exceptions -fobjc-weak \
	-Xclang -fobjc-dispatch-method=legacy -fconstant-string-class=NSConstantString

# spinning.c is called at each branch of a program.
$(OUT_DIR)/foundation/%.o: %.c runtime/runtime.mk $(BUILD_RULES) | $(AFTER_SETUP)
	$(call compile,$(FOUNDATION_FLAGS) $(if $(filter %/spinning.c,$<),-O2))

# A method's parameters are fixed by Apple's interface, used or not.
$(OUT_DIR)/foundation/%.o: %.m runtime/runtime.mk $(BUILD_RULES) | $(AFTER_SETUP)
	$(call compile,$(FOUNDATION_FLAGS) $(OBJC_FLAGS) -Wno-unused-parameter)

objc_objects_in = $(patsubst %,$(OUT_DIR)/foundation/%.o,\
	$(basename $(sort $(wildcard $(1:%=runtime/objc/%/*.[cm])))))

$(OUT_DIR)/lib/foundation.o: $(call objc_objects_in,classes foundation)
	$(call join_objects,--rename-section .init_array=.init_array.00200,--force-group-allocation)

$(FOUNDATION): $(OUT_DIR)/lib/foundation.o
	$(call atomically,$(AR) rcsD $(DRAFT) $^)

# UIKit is built in the same way, so a program that names none of it gets none.
UIKIT := $(OUT_DIR)/lib/libUIKit.a

$(OUT_DIR)/lib/uikit.o: $(call objc_objects_in,uikit)
	$(call join_objects,--rename-section .init_array=.init_array.00201,--force-group-allocation)

$(UIKIT): $(OUT_DIR)/lib/uikit.o
	$(call atomically,$(AR) rcsD $(DRAFT) $^)

# A program may define a name that Debian's library lacks, such as objc_retain.
# So each is weak in the archive, and the runtime calls a private alias of it,
# as -Bsymbolic-functions arranges in the shared library.
EXTRA_FUNCTIONS = $(filter-out _Block_copy _Block_release %_dump _Block_object_%, \
	$(filter objc_% _Block_%,$(file <runtime/exported-symbols.txt)))
$(OUT_DIR)/lib/release-runtime.o: $(RELEASE_OBJECTS) runtime/exported-symbols.txt
	$(call atomically,$(LD) -r $(RELEASE_OBJECTS) -o $(DRAFT).joined && \
		$(OBJCOPY) $(foreach name,$(EXTRA_FUNCTIONS),--redefine-sym $(name)=own.$(name)) $(DRAFT).joined && \
		$(LD) -r $(foreach name,$(EXTRA_FUNCTIONS),--defsym $(name)=own.$(name)) $(DRAFT).joined -o $(DRAFT) && \
		$(OBJCOPY) --localize-hidden --wildcard --localize-symbol='own.*' \
			$(addprefix --weaken-symbol=,NSObject NSBlock $(EXTRA_FUNCTIONS)) $(DRAFT) && \
		rm $(DRAFT).joined)

$(OUT_DIR)/lib/libBlocksRuntime.a: $(OUT_DIR)/lib/release-runtime.o
	$(call atomically,$(AR) rcsD $(DRAFT) $^)

SHARED_FLAGS = -shared -pthread -Wl,-soname,$(@F),-z,defs,-z,nodelete,-Bsymbolic-functions
$(OUT_DIR)/lib/libBlocksRuntime.so.0: $(RELEASE_OBJECTS)
	$(call atomically,$(CC) $(SHARED_FLAGS) $^ -o $(DRAFT))

.PHONY: runtime
runtime: $(OUT_DIR)/lib/libBlocksRuntime.a $(OUT_DIR)/lib/libBlocksRuntime.so.0
	@mkdir -p build/lib
	@for file in $(^F); do cp -f $(<D)/$$file build/lib/$$file.tmp && \
		mv -f build/lib/$$file.tmp build/lib/$$file || exit; done
	@ln -sf libBlocksRuntime.so.0 build/lib/libBlocksRuntime.so
	@$(SAY) 'Built build/lib/libBlocksRuntime.{a,so}; the headers are in runtime/include/.'

PACKAGES_test += libblocksruntime-dev g++
PACKAGES_test-all += clang-19 libclang-rt-dev libclang-rt-19-dev \
	qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross

# The benchmark is built against Debian's header and library, not ours.
$(OUT_DIR)/runtime-bench/%: runtime/bench/%.c $(wildcard runtime/bench/workloads.*) \
		runtime/runtime.mk $(BUILD_RULES) | $(AFTER_SETUP)
	@mkdir -p $(@D)
	@$(CC) $(BASE_FLAGS) -O2 -fblocks $< runtime/bench/workloads.c \
		-lBlocksRuntime -pthread -ldl -lm -o $@

BENCHES += bench-runtime
PACKAGES_bench-runtime := libblocksruntime-dev
PACKAGES_bench += $(PACKAGES_bench-runtime)

.PHONY: bench-runtime
bench-runtime: $(OUT_DIR)/runtime-bench/compare $(OUT_DIR)/runtime-bench/measure \
		$(OUT_DIR)/lib/libBlocksRuntime.so.0
	@$< $(OUT_DIR)/runtime-bench/measure $(OUT_DIR)/lib
