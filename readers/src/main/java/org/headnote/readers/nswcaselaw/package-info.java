/** Pages saved from NSW Caselaw. */
@NullMarked
package org.headnote.readers.nswcaselaw;

import org.jspecify.annotations.NullMarked;
