package org.headnote.corpus;

import org.headnote.citations.Court;
import org.headnote.schemas.DocumentType;

/** The spelling of keywords that share a field, for those who write them and those who ask for them. */
final class Keywords {
    static final String HEAD = "head";
    static final String HEADING = "heading";

    private Keywords() {}

    static String type(DocumentType type) {
        return "type:" + type.code();
    }

    static String jurisdiction(String code) {
        return "in:" + code;
    }

    static String court(String codeOrName) {
        return "court:" + Court.key(codeOrName);
    }

    static String paragraph(int number) {
        return "¶" + number;
    }

    static String page(int number) {
        return "*" + number;
    }

    /** A word of a cited case's name. Names that come with no citation are kept apart. */
    static String named(String word, boolean cited) {
        return (cited ? "name:" : "only:") + word;
    }

    /** Links to one page differ in their scheme, "www.", fragment and last slash. */
    static String url(String url) {
        return url.replaceFirst("(?i)^https?://(www\\.)?", "").replaceFirst("/*(#.*)?$", "");
    }

    /** On a link: the version of the document that makes it. */
    static String from(String parent) {
        return "from:" + parent;
    }
}
