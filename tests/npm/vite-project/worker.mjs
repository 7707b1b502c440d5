import { goOn } from './go-on.mjs';

onmessage = ({ data }) => postMessage(goOn(data));
