package org.headnote.corpus;

import com.google.common.base.Ascii;
import org.headnote.citations.Court;
import org.headnote.citations.Provision;
import org.headnote.schemas.DocumentType;

/** The spelling of keywords that share a field, for those who write them and those who ask for them. */
final class Keywords {
    private static final int LONGEST = 200;
    static final String HEAD = "head";
    static final String SCANNED = "scanned";
    static final String HEADING = "heading";
    static final String NOTABLE = "notable";

    static final String PROVISION = "provision";

    private Keywords() {}

    static String provision(Provision.Level level) {
        return "is:" + Ascii.truncate(level.key(), LONGEST, "");
    }

    static String near(int leadingNumber) {
        return "near:" + leadingNumber;
    }

    static String definition(String term) {
        return "defines:" + Ascii.truncate(Tokens.joined(term), LONGEST, "");
    }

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

    /** On a head, a link or a provision: the version of the document that it is from. */
    static String from(String parent) {
        return "from:" + parent;
    }
}
