package org.headnote.mcp.hosting;

import com.google.common.collect.ConcurrentHashMultiset;
import com.google.common.collect.Multiset;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;
import jakarta.servlet.http.HttpServletRequest;

/** Each account's requests in flight, in this process. A rate limit alone would let one caller's slow calls take every thread. */
final class Seats {
    private final int each;
    private final Multiset<String> taken = ConcurrentHashMultiset.create();

    Seats(int each) {
        this.each = each;
    }

    /** False if the account has all of its seats. */
    boolean take(String account) {
        if (taken.add(account, 1) < each) {
            return true;
        }
        taken.remove(account);
        return false;
    }

    /** Frees the seat when the response ends, which for a stream is after its servlet has returned. */
    void freeAfter(HttpServletRequest request, String account) {
        if (!request.isAsyncStarted()) {
            taken.remove(account);
            return;
        }
        request.getAsyncContext().addListener(new AsyncListener() {
            @Override
            public void onComplete(AsyncEvent event) {
                taken.remove(account);
            }

            @Override
            public void onTimeout(AsyncEvent event) {}

            @Override
            public void onError(AsyncEvent event) {}

            @Override
            public void onStartAsync(AsyncEvent event) {
                event.getAsyncContext().addListener(this);
            }
        });
    }
}
