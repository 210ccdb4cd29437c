// The figures of the lessons. docs/adding-a-lesson.md describes a .figure file.

#ifndef FIGURE_H
#define FIGURE_H

// Runs the program that a .figure file names, and returns the SVG. Its
// captions are in the catalogue.
char *draw_figure(const char *path);

#endif
