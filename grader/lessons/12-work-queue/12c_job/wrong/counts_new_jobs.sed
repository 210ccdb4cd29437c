# fails: uses memory soundly
# says: two threads use `made`
s/^  job->ticket = ticket;/&\n  static int made;\n  made++;/
