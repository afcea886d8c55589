/** Works out from its opening words which document a bare file is. */
@NullMarked
package org.headnote.readers.caption;

import org.jspecify.annotations.NullMarked;
