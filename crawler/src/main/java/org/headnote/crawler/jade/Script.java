package org.headnote.crawler.jade;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.headnote.schemas.Json;
import tools.jackson.core.JacksonException;

/** Reads the JavaScript array in a GWT-RPC reply. It is JSON, but that long strings are joined by "+" and long arrays by concat. */
final class Script {
    private static final int DEEPEST = 4;

    private final String text;
    private int at;

    private Script(String text, int at) {
        this.text = text;
        this.at = at;
    }

    /** Its items are strings, numbers and lists. */
    static List<Object> array(String text, int from) {
        var script = new Script(text, from);
        List<Object> items = script.array(0);
        if (!text.substring(script.at).isBlank()) {
            throw script.unreadable();
        }
        return items;
    }

    private List<Object> array(int depth) {
        if (depth > DEEPEST) {
            throw unreadable();
        }
        var items = new ArrayList<Object>();
        expect("[");
        if (!skip("]")) {
            do {
                items.add(value(depth));
            } while (skip(","));
            expect("]");
        }
        while (skip(".concat(")) {
            do {
                items.addAll(array(depth + 1));
            } while (skip(","));
            expect(")");
        }
        return items;
    }

    private Object value(int depth) {
        if (text.startsWith("[", at)) {
            return array(depth + 1);
        }
        if (text.startsWith("\"", at)) {
            var whole = new StringBuilder();
            do {
                whole.append(string());
            } while (skip("+"));
            return whole.toString();
        }
        int start = at;
        while (at < text.length() && text.charAt(at) != ',' && text.charAt(at) != ']') {
            at++;
        }
        String number = text.substring(start, at);
        Integer whole = Ints.tryParse(number);
        return whole != null
                ? (Object) whole
                : Optional.ofNullable(Doubles.tryParse(number)).orElseThrow(this::unreadable);
    }

    private String string() {
        int start = at;
        expect("\"");
        while (at < text.length() && text.charAt(at) != '"') {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        expect("\"");
        try {
            return Json.MAPPER.readValue(text.substring(start, at), String.class);
        } catch (JacksonException e) {
            throw unreadable();
        }
    }

    private boolean skip(String mark) {
        boolean there = text.startsWith(mark, at);
        at += there ? mark.length() : 0;
        return there;
    }

    private void expect(String mark) {
        if (!skip(mark)) {
            throw unreadable();
        }
    }

    private IllegalArgumentException unreadable() {
        return new IllegalArgumentException("the reply cannot be read at character " + at);
    }
}
