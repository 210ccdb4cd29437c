# fails: calls onChange and redraws for each new tag
# says: before it redraws the view
/\[self.view redraw\]/d
s/\[self.tags addObject:tag\];/[self.view redraw];\n  &/
