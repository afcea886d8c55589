/** Reads the Caselaw Access Project's files. */
@NullMarked
package org.headnote.readers.cap;

import org.jspecify.annotations.NullMarked;
