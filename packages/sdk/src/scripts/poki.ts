import { defineForGood } from '../adapters/lenient';
import { pokiOver } from '../adapters/poki';

defineForGood('PokiSDK', pokiOver(globalThis.Playloft));
