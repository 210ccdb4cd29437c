// Findings about a build, and about pasted code and lowering.

#include "messages/tables.h"

const struct Message BUILD_MESSAGES[] = {
    MESSAGE("unreadable.what", "{1}"),
    MESSAGE("compile-error.what", "It does not compile: {1}"),
    MESSAGE("compile-error.next",
            "Mend this error first: any others may only follow from it."),
    MESSAGE("compile-error.plain-c.next",
            "This exercise is plain C, with no ^ and no __block: you write "
            "what the compiler would turn them into."),
    MESSAGE(
        "compile-error.read-only.next",
        "A block holds a read-only copy of each local variable that it uses."),
    MESSAGE("compile-error.assembly.next", "An answer must be written in C."),
    MESSAGE("compile-error.limit.what", "It does not compile: clang ran past "
                                        "its limit on time, memory or output."),
    MESSAGE("compile-error.limit.next",
            "Look for an #include of something that is not a header, a runaway "
            "macro, or a huge array."),
    MESSAGE("compile-error.nil.next",
            "nil, YES, NO and BOOL are Objective-C's. In C write NULL, from "
            "<stddef.h>, and true, false and bool, from <stdbool.h>."),
    MESSAGE("compile-error.prediction.what",
            "It does not compile, because this PREDICT is not written as one "
            "must be."),
    MESSAGE("compile-error.prediction.next",
            "Put each value in quotes, even a number: PREDICT(label, \"10\", "
            "\"10\");"),
    MESSAGE("compile-error.full-width.what",
            "It does not compile: this line has the full-width character {1}, "
            "as a Chinese or Japanese keyboard types it."),
    MESSAGE("compile-error.full-width.next",
            "Switch your keyboard to English, and type it again."),
    MESSAGE("compile-error.curly-quote.what",
            "It does not compile: this line has the curly quote {1}, as a word "
            "processor or a web page writes it."),
    MESSAGE("compile-error.curly-quote.next",
            "C needs the straight quotes \" and '. Type them again, in an "
            "editor for code."),
    MESSAGE("compile-error.dash.what",
            "It does not compile: this line has the long dash {1}, as a word "
            "processor or a web page writes it."),
    MESSAGE("compile-error.dash.next",
            "C needs the plain minus sign, -. Type it again."),
    MESSAGE("compile-error.invisible.what",
            "It does not compile: this line has an invisible character, which "
            "may have come with pasted text."),
    MESSAGE("compile-error.invisible.next",
            "Delete the line, and type it again."),
    MESSAGE("compile-error.encoding.next",
            "Outside its comments and strings, this line has a character that "
            "is not ASCII, such as a full-width ; or ( from a Chinese "
            "keyboard. Type the line again with an English keyboard."),
    MESSAGE("compile-error.rtf.what",
            "This file was saved as rich text (RTF), so it is not C."),
    MESSAGE("compile-error.rtf.next",
            "Save it as plain text. In TextEdit, choose Format and then Make "
            "Plain Text."),
    MESSAGE("compiler-crash.what", "{1} itself crashed while it was compiling "
                                   "this file. That is a bug in the compiler."),
    MESSAGE("compiler-crash.next",
            "Try writing the unusual part in another way, or try a newer "
            "compiler, as with CC=clang-19."),
    MESSAGE("c-plus-plus.what",
            "The workbook does not run C++ or Objective-C++."),
    MESSAGE("c-plus-plus.next",
            "It takes C with Blocks. To run C++, build it yourself with "
            "clang++ -fblocks and the library from `make runtime`."),
    MESSAGE("objective-c.what", "This exercise is in C, so it cannot use "
                                "Objective-C's classes and messages."),
    MESSAGE("objective-c.next",
            "For [b copy] write Block_copy(b), and for [b release] write "
            "Block_release(b). {docs/objective-c.md} has a table that turns [b "
            "class], NSLog, NSArray and @property (copy) into C too."),
    MESSAGE(
        "objective-c.next.arc",
        "For [b copy] write Block_copy(b). {docs/objective-c.md} has a table "
        "that turns [b class], NSLog, NSArray and @property (copy) into C "
        "too."),
    MESSAGE("objective-c.rename.what", "It does not compile: {1}"),
    MESSAGE("objective-c.rename.next",
            "This looks like Objective-C. Give the file a name that ends in "
            ".m, and import <Foundation/Foundation.h>."),
    MESSAGE("objective-c.rename.next.arc",
            "This looks like Objective-C. Give the file a name that ends in "
            ".m, and import <Foundation/Foundation.h>."),
    MESSAGE("not-in-foundation.what", "It does not compile: {1}"),
    MESSAGE("not-in-foundation.why",
            "If that is spelt as Apple spells it, then it is not in the "
            "workbook's small Foundation."),
    MESSAGE("not-in-foundation.next",
            "{docs/foundation.md} lists what there is, and what to write in "
            "place of the rest."),
    MESSAGE("not-in-foundation.maybe.why",
            "Either that object has no such method or property, or it is one "
            "of Apple's that the workbook's small Foundation lacks."),
    MESSAGE("not-in-foundation.method.why",
            "The class does not declare that method where this line can see "
            "it. If it is one of Apple's NSObject methods, the workbook's "
            "small Foundation lacks it."),
    MESSAGE("compile-error.header.next",
            "Put that header beside this file, or paste what it declares into "
            "this one."),
    MESSAGE("compile-error.release.next",
            "Under ARC the compiler sends these messages for you. Take the "
            "line out, or put it inside #if !__has_feature(objc_arc). A "
            "program that is meant for MRC runs with MODE=mrc."),
    MESSAGE("link-error.class.what",
            "The class {1} has an @interface, but no @implementation."),
    MESSAGE("link-error.class.next", "Write its @implementation in this file."),
    MESSAGE("link-error.what",
            "It compiles, but cannot be linked with the grader's driver."),
    MESSAGE("link-error.next",
            "Declare what the grader uses just as the skeleton does."),
    MESSAGE("link-error.alone.what", "It does not link."),
    {"link-error.alone.next", ""}, // nothing to translate
    MESSAGE("link-error.no-main.what",
            "This file has no main function, and no function or method that "
            "takes no arguments, so there is nothing to run."),
    MESSAGE("link-error.no-main.next", "Add a line that calls it. If it is an "
                                       "exercise, `make lesson-N` does that."),
    MESSAGE("link-error.undefined.what",
            "It uses `{1}`, which nothing defines."),
    MESSAGE("link-error.undefined.next",
            "`make run` builds this file and those beside it whose headers it "
            "imports, with the runtime and the C library."),
    MESSAGE("forbidden-symbol.what",
            "It uses `{1}`, which this file does not define and this exercise "
            "does not allow."),
    MESSAGE("forbidden-symbol.next",
            "Besides its own functions, this answer may use the C library."),
    MESSAGE("forbidden-symbol.more.next",
            "Besides its own functions, this answer may use the C library and "
            "these: {2}."),
    MESSAGE("forbidden-symbol.denied.what",
            "It uses `{1}`, which this exercise does not allow."),
    MESSAGE("forbidden-symbol.denied.next",
            "The comment at the top of the file says what to use."),
    MESSAGE("forbidden-symbol.dangerous.what",
            "It uses `{1}`, which can reach outside the program. No answer may "
            "do that."),
    MESSAGE("forbidden-symbol.dangerous.next",
            "No exercise needs files, processes or the network."),
    MESSAGE("missing-symbol.what",
            "It does not define `{1}`, which the grader uses."),
    MESSAGE("missing-symbol.next",
            "Define it with exactly this name, and do not make it static."),

    {0},
};
