/** The index, behind one narrow engine interface. */
@NullMarked
package org.headnote.corpus;

import org.jspecify.annotations.NullMarked;
