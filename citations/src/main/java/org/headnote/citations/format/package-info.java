/** Writes citations in the styles that lawyers use. */
@NullMarked
package org.headnote.citations.format;

import org.jspecify.annotations.NullMarked;
