package org.headnote.schemas;

/**
 * Where something was found.
 *
 * @param input the file, or set of files, to ingest in order to meet it again
 * @param file the file itself, or {@code archive!member}
 * @param line 0 if the whole file is meant
 */
public record Origin(String input, String file, long line) {
    /** A file's own name, without its folders or archive. */
    public static String name(String file) {
        return file.substring(
                Math.max(file.lastIndexOf('!'), Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\'))) + 1);
    }

    /** An address at a source on the internet. */
    public static Origin remote(String source, String url, long line) {
        return new Origin("source:" + source, url, line);
    }

    public String text() {
        return line == 0 ? file : file + ":" + line;
    }
}
