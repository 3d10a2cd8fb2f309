// The switch between languages. The choice is kept in the address, so it lasts through a reload and goes along with a link.

import { asked, follow } from "./address.js";
import { $ } from "./dom.js";
import { speak } from "./messages.js";
import { post } from "./transport.js";

// `take` gets the reply to the page's first request, now and after each switch. Gives that reply, if there is one.
export async function offerLanguages(verb, take) {
  function show(reply) {
    speak(reply.lang, reply.messages);
    $("language").replaceChildren(...Object.entries(reply.languages).map(([code, name]) => new Option(name, code, false, code === reply.lang)));
    take(reply);
    return reply;
  }
  $("language").onchange = async () => {
    follow({ lang: $("language").value });
    $("language").blur(); // Or the next key would choose another language.
    const reply = await post(verb, { lang: asked("lang") });
    if (reply.lang === asked("lang")) show(reply);
  };
  const reply = await post(verb, { lang: asked("lang") });
  if (!reply.error) return show(reply);
  Object.assign(document.body, { hidden: false, textContent: reply.error.text });
}
