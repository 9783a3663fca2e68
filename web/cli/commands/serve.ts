import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { fileURLToPath } from 'node:url';
import send from 'send';
import type { Language } from '../../common/locales/texts.ts';
import { notify, Refusal, reasonOf } from '../report.ts';
import { commandTexts } from '../texts.ts';

const ANY_FREE_PORT = 0;

export interface ServeOptions {
  lang: Language;
  host: string;
  port?: number;
  /** Tried first when no port is given. */
  usualPort: number;
}

export async function serve({ lang, host, port, usualPort }: ServeOptions) {
  const site = fileURLToPath(new URL('../dist', import.meta.url));
  const server = createServer((request, response) => {
    const [path = ''] = (request.url ?? '').split('?');
    send(request, path, { root: site, extensions: ['html'] }).pipe(response);
  });
  const listen = (at: number) => once(server.listen(at, host), 'listening');
  const addressOf = (at: number) => `${isIPv6(host) ? `[${host}]` : host}:${at}`;
  try {
    await (port === undefined
      ? listen(usualPort).catch(() => listen(ANY_FREE_PORT))
      : listen(port));
  } catch (error) {
    const address = addressOf(port ?? usualPort);
    throw new Refusal(commandTexts.cannotListen(address, reasonOf(error))[lang]);
  }
  notify(commandTexts.serving[lang]);
  console.log(`http://${addressOf((server.address() as AddressInfo).port)}/`);
}
