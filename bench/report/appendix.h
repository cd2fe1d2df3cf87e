/* The end of a report: what went wrong, where it was measured, and how to repeat it. */
#ifndef REPORT_APPENDIX_H
#define REPORT_APPENDIX_H

#include "analysis/findings.h"
#include "report/document.h"

void add_appendix(struct document *document, const struct findings *findings);

#endif
