# Prints each line that has an English sentence, and fails if there is one.
#
# A sentence is three English words in a row. A word is a run of letters that
# stands alone, so a path or an identifier is none. Two words can slip by.
use strict;
use warnings;
use utf8;
use open qw(:std :utf8);

local $/;
$_ = <STDIN>;

# What others print: clang, make, and the program that was run.
s/^\S+:\d+:\d+: (warning|error): .*?^\d+ (warning|error).*? generated\.$//gms;
s/^make(\[\d+\])?: .*//gm;
s/^#? +(预期|实际|输出：) .*//gm;
# Code, and commands to type.
s/^#? +\| .*//gm;
s/\b(void|char|int|long|unsigned|const|static|struct)\b/`/g;
s/`[^`]*`|"[^"\n]*"|“[^”]*”/`/g;
s/\b(make( setup)?|blocks-workbook) [a-z-]+/`/g;

my $word = qr/[A-Za-z][a-z']*/;
my @found = grep { /(?<![!-'*-~])$word,? $word,? $word(?![\w\/=(-]|\.\w)/a } split /\n/;
print "$_\n" for @found;
exit(@found ? 1 : 0);
