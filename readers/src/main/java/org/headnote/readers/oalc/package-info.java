/** The Open Australian Legal Corpus. */
@NullMarked
package org.headnote.readers.oalc;

import org.jspecify.annotations.NullMarked;
