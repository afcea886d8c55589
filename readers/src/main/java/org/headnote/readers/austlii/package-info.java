/** Pages saved from AustLII and NZLII. */
@NullMarked
package org.headnote.readers.austlii;

import org.jspecify.annotations.NullMarked;
