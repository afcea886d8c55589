/** Reads PDF files, from their text layers or from OCR. */
@NullMarked
package org.headnote.readers.pdf;

import org.jspecify.annotations.NullMarked;
