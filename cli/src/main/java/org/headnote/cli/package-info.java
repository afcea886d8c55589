/** The headnote command. */
@NullMarked
package org.headnote.cli;

import org.jspecify.annotations.NullMarked;
