package org.headnote.mcp.chatgpt;

import java.util.List;
import org.headnote.mcp.Tool;

public final class ChatGptTools {
    public static final List<Tool<?, ?>> ALL = List.of();

    private ChatGptTools() {}
}
