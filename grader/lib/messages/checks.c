// Findings of the checks themselves, and the words around them.

#include "messages/tables.h"

const struct Message CHECK_MESSAGES[] = {
    MESSAGE("broken-promise.what", "It breaks this promise: {1}"),
    MESSAGE("wrong-output.what", "Your code and its twin were given the same "
                                 "inputs, and this result differs."),
    MESSAGE("wrong-output.calls.what",
            "With your code, the grader could not go on to the call that it "
            "makes next with the twin."),
    MESSAGE("wrong-text.what", "The values are right. Only the punctuation or "
                               "the capital letters differ from the twin's."),
    MESSAGE("wrong-text.next", "Keep the skeleton's text just as it was."),
    MESSAGE("wrong-text.spacing.what",
            "The values are right. Only the spaces or the line breaks differ "
            "from the twin's. Each ␣ below is a space."),
    MESSAGE("wrong-value.what", "{1}"),
    MESSAGE("wrong-value.fact.what", "{2} is wrong."),
    MESSAGE("wrong-value.unseen.what", "The grader never got to see {1}."),
    MESSAGE("wrong-value.prediction.what",
            "The program does not print \"{2}\" for \"{1}\"."),
    MESSAGE("wrong-value.unpredicted.what",
            "You have not yet predicted \"{1}\"."),
    MESSAGE("wrong-value.unpredicted.next",
            "Replace each \"?\" with what the program prints after \"{1}: \"."),
    MESSAGE("wrong-value.malformed.what",
            "There must be exactly one PREDICT for \"{1}\", with two plain "
            "strings."),
    MESSAGE("wrong-value.malformed.next",
            "Write it as PREDICT({1}, \"under MRC\", \"under ARC\");"),
    MESSAGE("remark.what", "{1}"),
    MESSAGE("skipped.what", "Not checked: {1}."),
    MESSAGE("skipped.unbuilt.what", "Not checked: it did not build."),
    MESSAGE("skipped.stopped.what",
            "Not checked: the program stopped before this."),
    MESSAGE("grader.what",
            "The grader failed. This says nothing about your answer."),
    MESSAGE(
        "grader.check.what",
        "The grader's own check broke. This says nothing about your answer."),
    MESSAGE("wrong-value.vocabulary.what",
            "\"{2}\" is not one of the words that the program can print for "
            "\"{1}\"."),
    MESSAGE("wrong-value.vocabulary.next",
            "Your idea may be right. Say it with one of these words: {3}."),

    {0},
};
