package org.headnote.corpus;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.CharArraySet;
import org.apache.lucene.analysis.LowerCaseFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.analysis.en.EnglishPossessiveFilter;
import org.apache.lucene.analysis.en.PorterStemFilter;
import org.apache.lucene.analysis.miscellaneous.ASCIIFoldingFilter;
import org.apache.lucene.analysis.standard.StandardTokenizer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;

/** The one analysis of text. Every word keeps its position, so that phrases mean the same in every engine. */
public final class Tokens {
    private static final CharArraySet STOP_WORDS = EnglishAnalyzer.ENGLISH_STOP_WORDS_SET;
    private static final Analyzer ANALYZER = new Analyzer() {
        @Override
        protected TokenStreamComponents createComponents(String field) {
            var words = new StandardTokenizer();
            return new TokenStreamComponents(
                    words,
                    new PorterStemFilter(
                            new ASCIIFoldingFilter(new LowerCaseFilter(new EnglishPossessiveFilter(words)))));
        }
    };

    private Tokens() {}

    public static List<String> of(String text) {
        String joined = joined(text);
        return joined.isEmpty() ? List.of() : List.of(joined.split(" "));
    }

    /** Porter's stems of the commonest words: "is" and "was" lose their last letter. */
    private static final Set<String> COMMON = STOP_WORDS.stream()
            .map(word -> joined(new String((char[]) word)).strip())
            .collect(toSet());

    public static boolean isCommon(String token) {
        return COMMON.contains(token);
    }

    /** The tokens, each followed by a space. */
    static String joined(String text) {
        var tokens = new StringBuilder(text.length() + 1);
        visit(text, (term, _) -> tokens.append(term.buffer(), 0, term.length()).append(' '));
        return tokens.toString();
    }

    /** Gives each token with its place in the text. */
    public static void visit(String text, BiConsumer<CharTermAttribute, OffsetAttribute> visitor) {
        try (TokenStream stream = ANALYZER.tokenStream("", text)) {
            CharTermAttribute term = stream.addAttribute(CharTermAttribute.class);
            OffsetAttribute offsets = stream.addAttribute(OffsetAttribute.class);
            stream.reset();
            while (stream.incrementToken()) {
                visitor.accept(term, offsets);
            }
            stream.end();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
