/* The gnuplot templates and the style sheet, embedded at build time. */
#ifndef REPORT_TEMPLATES_H
#define REPORT_TEMPLATES_H

#include "support/files.h"

extern const struct embedded_file templates[], style_sheets[];

#endif
