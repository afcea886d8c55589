package org.headnote.corpus;

import org.headnote.schemas.CitedAuthority;

/** A link, with the document that makes it. */
public record Citer(Head head, Link link) {
    public CitedAuthority authority() {
        return link.authority();
    }
}
