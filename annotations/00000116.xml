<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="research" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Yer adları, bir memleketin yazıya geçmemiş tarihini saklayan vesikaların başında gelir</Text><BeginOffset>55</BeginOffset><EndOffset>141</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir topluluk yurdunu terk ettikten sonra bile onun dağlara ve sulara verdiği adlar yaşamaya devam eder</Text><BeginOffset>143</BeginOffset><EndOffset>245</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra bile</Text><BeginOffset>178</BeginOffset><EndOffset>188</EndOffset></Span></Conn>
    <Arg1><Span><Text>onun dağlara ve sulara verdiği adlar yaşamaya devam eder</Text><BeginOffset>189</BeginOffset><EndOffset>245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir topluluk yurdunu terk ettikten</Text><BeginOffset>143</BeginOffset><EndOffset>177</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir topluluk yurdunu terk ettikten sonra bile onun dağlara ve sulara verdiği adlar yaşamaya devam eder</Text><BeginOffset>143</BeginOffset><EndOffset>245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeni gelenler, manasını bilmedikleri bu kelimeleri atacaklarına kendi ağızlarına uydururlar</Text><BeginOffset>247</BeginOffset><EndOffset>338</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>atacaklarına</Text><BeginOffset>298</BeginOffset><EndOffset>310</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendi ağızlarına uydururlar</Text><BeginOffset>311</BeginOffset><EndOffset>338</EndOffset></Span></Arg1>
    <Arg2><Span><Text>manasını bilmedikleri bu kelimeleri atacaklarına</Text><BeginOffset>262</BeginOffset><EndOffset>310</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Yeni gelenler, manasını bilmedikleri bu kelimeleri atacaklarına kendi ağızlarına uydururlar</Text><BeginOffset>247</BeginOffset><EndOffset>338</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Toprak nasıl üst üste binmiş tabakalardan meydana geliyorsa bir yörenin ad hazinesi de öyle teşekkül eder</Text><BeginOffset>340</BeginOffset><EndOffset>445</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>nasıl</Text><BeginOffset>347</BeginOffset><EndOffset>352</EndOffset></Span><Span><Text>geliyorsa</Text><BeginOffset>390</BeginOffset><EndOffset>399</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir yörenin ad hazinesi de öyle teşekkül eder</Text><BeginOffset>400</BeginOffset><EndOffset>445</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Toprak nasıl üst üste binmiş tabakalardan meydana geliyorsa</Text><BeginOffset>340</BeginOffset><EndOffset>399</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Binaenaleyh</Text><BeginOffset>447</BeginOffset><EndOffset>458</EndOffset></Span></Conn>
    <Arg1><Span><Text>Toprak nasıl üst üste binmiş tabakalardan meydana geliyorsa bir yörenin ad hazinesi de öyle teşekkül eder</Text><BeginOffset>340</BeginOffset><EndOffset>445</EndOffset></Span></Arg1>
    <Arg2><Span><Text>araştırıcının ilk vazifesi, bu tabakaları birbirinden dikkatle ayırmaktır</Text><BeginOffset>459</BeginOffset><EndOffset>532</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>araştırıcının ilk vazifesi, bu tabakaları birbirinden dikkatle ayırmaktır</Text><BeginOffset>459</BeginOffset><EndOffset>532</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aşağıdaki sayfalarda böyle bir ayırma denemesinin neticeleri sunulmaktadır</Text><BeginOffset>534</BeginOffset><EndOffset>608</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Aşağıdaki sayfalarda böyle bir ayırma denemesinin neticeleri sunulmaktadır</Text><BeginOffset>534</BeginOffset><EndOffset>608</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Malzememiz, vadideki yirmi yedi köyden üç yaz boyunca derlenen iki bin dört yüz addan ibarettir</Text><BeginOffset>610</BeginOffset><EndOffset>705</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Malzememiz, vadideki yirmi yedi köyden üç yaz boyunca derlenen iki bin dört yüz addan ibarettir</Text><BeginOffset>610</BeginOffset><EndOffset>705</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunların ancak onda biri basılı haritalarda yer almaktadır</Text><BeginOffset>707</BeginOffset><EndOffset>765</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Bunların ancak onda biri basılı haritalarda yer almaktadır</Text><BeginOffset>707</BeginOffset><EndOffset>765</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geri kalanı tarla, pınar, kaya ve geçit adları olup yalnız köylünün hafızasında yaşar</Text><BeginOffset>767</BeginOffset><EndOffset>852</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>olup</Text><BeginOffset>814</BeginOffset><EndOffset>818</EndOffset></Span></Conn>
    <Arg1><Span><Text>yalnız köylünün hafızasında yaşar</Text><BeginOffset>819</BeginOffset><EndOffset>852</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tarla, pınar, kaya ve geçit adları olup</Text><BeginOffset>779</BeginOffset><EndOffset>818</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu sebeple">
    <Conn/>
    <Arg1><Span><Text>Geri kalanı tarla, pınar, kaya ve geçit adları olup yalnız köylünün hafızasında yaşar</Text><BeginOffset>767</BeginOffset><EndOffset>852</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Derleme sırasında kahvede oturup sual sormakla yetinmedik; her köyün arazisini yaşlı bir kılavuzla baştan başa dolaştık</Text><BeginOffset>854</BeginOffset><EndOffset>973</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>oturup</Text><BeginOffset>880</BeginOffset><EndOffset>886</EndOffset></Span></Conn>
    <Arg1><Span><Text>sual sormakla yetinmedik</Text><BeginOffset>887</BeginOffset><EndOffset>911</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Derleme sırasında kahvede oturup</Text><BeginOffset>854</BeginOffset><EndOffset>886</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Derleme sırasında kahvede oturup sual sormakla yetinmedik</Text><BeginOffset>854</BeginOffset><EndOffset>911</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her köyün arazisini yaşlı bir kılavuzla baştan başa dolaştık</Text><BeginOffset>913</BeginOffset><EndOffset>973</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Zira</Text><BeginOffset>975</BeginOffset><EndOffset>979</EndOffset></Span></Conn>
    <Arg1><Span><Text>her köyün arazisini yaşlı bir kılavuzla baştan başa dolaştık</Text><BeginOffset>913</BeginOffset><EndOffset>973</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insan, odada hatırlayamadığı bir adı o yerin karşısına gelince hemen söyleyivermektedir</Text><BeginOffset>980</BeginOffset><EndOffset>1067</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gelince</Text><BeginOffset>1035</BeginOffset><EndOffset>1042</EndOffset></Span></Conn>
    <Arg1><Span><Text>hemen söyleyivermektedir</Text><BeginOffset>1043</BeginOffset><EndOffset>1067</EndOffset></Span></Arg1>
    <Arg2><Span><Text>odada hatırlayamadığı bir adı o yerin karşısına gelince</Text><BeginOffset>987</BeginOffset><EndOffset>1042</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>her köyün arazisini yaşlı bir kılavuzla baştan başa dolaştık. Zira insan, odada hatırlayamadığı bir adı o yerin karşısına gelince hemen söyleyivermektedir</Text><BeginOffset>913</BeginOffset><EndOffset>1067</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En zengin listeleri çobanlardan ve ot toplayan kadınlardan aldık</Text><BeginOffset>1069</BeginOffset><EndOffset>1133</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1159</BeginOffset><EndOffset>1162</EndOffset></Span></Conn>
    <Arg1><Span><Text>En zengin listeleri çobanlardan ve ot toplayan kadınlardan aldık</Text><BeginOffset>1069</BeginOffset><EndOffset>1133</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırk yaşın altındakiler</Text><BeginOffset>1135</BeginOffset><EndOffset>1158</EndOffset></Span><Span><Text>kendi tarlalarını bile çok defa parsel numarasıyla anıyordu</Text><BeginOffset>1163</BeginOffset><EndOffset>1222</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kırk yaşın altındakiler ise kendi tarlalarını bile çok defa parsel numarasıyla anıyordu</Text><BeginOffset>1135</BeginOffset><EndOffset>1222</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adların yaşı ile gösterdikleri yerin büyüklüğü arasında açık bir münasebet vardır</Text><BeginOffset>1224</BeginOffset><EndOffset>1305</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Adların yaşı ile gösterdikleri yerin büyüklüğü arasında açık bir münasebet vardır</Text><BeginOffset>1224</BeginOffset><EndOffset>1305</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Büyük akarsular, birçok köy tarafından bilindikleri için kolay kolay ad değiştirmez. Bir tarlanın adı, sahibi ölür ölmez unutulabilir</Text><BeginOffset>1307</BeginOffset><EndOffset>1440</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1359</BeginOffset><EndOffset>1363</EndOffset></Span></Conn>
    <Arg1><Span><Text>kolay kolay ad değiştirmez</Text><BeginOffset>1364</BeginOffset><EndOffset>1390</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birçok köy tarafından bilindikleri</Text><BeginOffset>1324</BeginOffset><EndOffset>1358</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Büyük akarsular, birçok köy tarafından bilindikleri için kolay kolay ad değiştirmez</Text><BeginOffset>1307</BeginOffset><EndOffset>1390</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir tarlanın adı, sahibi ölür ölmez unutulabilir</Text><BeginOffset>1392</BeginOffset><EndOffset>1440</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>ölür ölmez</Text><BeginOffset>1417</BeginOffset><EndOffset>1427</EndOffset></Span></Conn>
    <Arg1><Span><Text>unutulabilir</Text><BeginOffset>1428</BeginOffset><EndOffset>1440</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sahibi ölür ölmez</Text><BeginOffset>1410</BeginOffset><EndOffset>1427</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Filhakika</Text><BeginOffset>1442</BeginOffset><EndOffset>1451</EndOffset></Span></Conn>
    <Arg1><Span><Text>Büyük akarsular, birçok köy tarafından bilindikleri için kolay kolay ad değiştirmez. Bir tarlanın adı, sahibi ölür ölmez unutulabilir</Text><BeginOffset>1307</BeginOffset><EndOffset>1440</EndOffset></Span></Arg1>
    <Arg2><Span><Text>vadideki altı büyük derenin beşi Türkçe ile izah edilemeyen adlar taşımaktadır</Text><BeginOffset>1452</BeginOffset><EndOffset>1530</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="ALTLEX">
    <Conn><Span><Text>Buna mukabil</Text><BeginOffset>1532</BeginOffset><EndOffset>1544</EndOffset></Span></Conn>
    <Arg1><Span><Text>vadideki altı büyük derenin beşi Türkçe ile izah edilemeyen adlar taşımaktadır</Text><BeginOffset>1452</BeginOffset><EndOffset>1530</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tarla adlarının hemen tamamı Türkçedir ve çoğu üç dört nesilden geriye gitmez</Text><BeginOffset>1545</BeginOffset><EndOffset>1622</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1584</BeginOffset><EndOffset>1586</EndOffset></Span></Conn>
    <Arg1><Span><Text>Buna mukabil tarla adlarının hemen tamamı Türkçedir</Text><BeginOffset>1532</BeginOffset><EndOffset>1583</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çoğu üç dört nesilden geriye gitmez</Text><BeginOffset>1587</BeginOffset><EndOffset>1622</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>vadideki altı büyük derenin beşi Türkçe ile izah edilemeyen adlar taşımaktadır. Buna mukabil tarla adlarının hemen tamamı Türkçedir ve çoğu üç dört nesilden geriye gitmez</Text><BeginOffset>1452</BeginOffset><EndOffset>1622</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yayla adları bu iki ucun ortasında bulunur</Text><BeginOffset>1624</BeginOffset><EndOffset>1666</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yayla adları bu iki ucun ortasında bulunur</Text><BeginOffset>1624</BeginOffset><EndOffset>1666</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunların hepsinin kökü bellidir</Text><BeginOffset>1668</BeginOffset><EndOffset>1699</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Exception: Arg2-as-excpt" type="EXPLICIT">
    <Conn><Span><Text>yalnızca</Text><BeginOffset>1701</BeginOffset><EndOffset>1709</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunların hepsinin kökü bellidir</Text><BeginOffset>1668</BeginOffset><EndOffset>1699</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en yüksekteki iki otlağın adı karanlık kalmaktadır</Text><BeginOffset>1710</BeginOffset><EndOffset>1760</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunların hepsinin kökü bellidir; yalnızca en yüksekteki iki otlağın adı karanlık kalmaktadır</Text><BeginOffset>1668</BeginOffset><EndOffset>1760</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Türkçe görünen her adı Türkçe saymak da doğru değildir</Text><BeginOffset>1762</BeginOffset><EndOffset>1816</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Türkçe görünen her adı Türkçe saymak da doğru değildir</Text><BeginOffset>1762</BeginOffset><EndOffset>1816</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Halk, anlamadığı kelimeyi sesçe yakın bir kelimeye benzeterek manalandırır, sonra da ona uygun bir hikâye bulur</Text><BeginOffset>1818</BeginOffset><EndOffset>1929</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>benzeterek</Text><BeginOffset>1869</BeginOffset><EndOffset>1879</EndOffset></Span></Conn>
    <Arg1><Span><Text>manalandırır</Text><BeginOffset>1880</BeginOffset><EndOffset>1892</EndOffset></Span></Arg1>
    <Arg2><Span><Text>anlamadığı kelimeyi sesçe yakın bir kelimeye benzeterek</Text><BeginOffset>1824</BeginOffset><EndOffset>1879</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra da</Text><BeginOffset>1894</BeginOffset><EndOffset>1902</EndOffset></Span></Conn>
    <Arg1><Span><Text>Halk, anlamadığı kelimeyi sesçe yakın bir kelimeye benzeterek manalandırır</Text><BeginOffset>1818</BeginOffset><EndOffset>1892</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ona uygun bir hikâye bulur</Text><BeginOffset>1903</BeginOffset><EndOffset>1929</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Instantiation: Arg2-as-instance" type="ALTLEX">
    <Conn><Span><Text>bunun güzel bir misalidir</Text><BeginOffset>1949</BeginOffset><EndOffset>1974</EndOffset></Span></Conn>
    <Arg1><Span><Text>Halk, anlamadığı kelimeyi sesçe yakın bir kelimeye benzeterek manalandırır, sonra da ona uygun bir hikâye bulur</Text><BeginOffset>1818</BeginOffset><EndOffset>1929</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gelindüştü mevkii bunun güzel bir misalidir</Text><BeginOffset>1931</BeginOffset><EndOffset>1974</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Gelindüştü mevkii bunun güzel bir misalidir</Text><BeginOffset>1931</BeginOffset><EndOffset>1974</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köylüler burada bir düğün alayının uçuruma yuvarlandığını, hadiseye bizzat şahit olmuşçasına anlatırlar</Text><BeginOffset>1976</BeginOffset><EndOffset>2079</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>olmuşçasına</Text><BeginOffset>2057</BeginOffset><EndOffset>2068</EndOffset></Span></Conn>
    <Arg1><Span><Text>anlatırlar</Text><BeginOffset>2069</BeginOffset><EndOffset>2079</EndOffset></Span></Arg1>
    <Arg2><Span><Text>burada bir düğün alayının uçuruma yuvarlandığını, hadiseye bizzat şahit olmuşçasına</Text><BeginOffset>1985</BeginOffset><EndOffset>2068</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Halbuki</Text><BeginOffset>2081</BeginOffset><EndOffset>2088</EndOffset></Span></Conn>
    <Arg1><Span><Text>Köylüler burada bir düğün alayının uçuruma yuvarlandığını, hadiseye bizzat şahit olmuşçasına anlatırlar</Text><BeginOffset>1976</BeginOffset><EndOffset>2079</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mevki dümdüz bir çayırdır ve civarında uçurum denebilecek hiçbir yer yoktur</Text><BeginOffset>2089</BeginOffset><EndOffset>2164</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2115</BeginOffset><EndOffset>2117</EndOffset></Span></Conn>
    <Arg1><Span><Text>mevki dümdüz bir çayırdır</Text><BeginOffset>2089</BeginOffset><EndOffset>2114</EndOffset></Span></Arg1>
    <Arg2><Span><Text>civarında uçurum denebilecek hiçbir yer yoktur</Text><BeginOffset>2118</BeginOffset><EndOffset>2164</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>mevki dümdüz bir çayırdır ve civarında uçurum denebilecek hiçbir yer yoktur</Text><BeginOffset>2089</BeginOffset><EndOffset>2164</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On altıncı asra ait vergi defterinde aynı yer Kelendos şeklinde kayıtlıdır</Text><BeginOffset>2166</BeginOffset><EndOffset>2240</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>Şu halde</Text><BeginOffset>2242</BeginOffset><EndOffset>2250</EndOffset></Span></Conn>
    <Arg1><Span><Text>mevki dümdüz bir çayırdır ve civarında uçurum denebilecek hiçbir yer yoktur. On altıncı asra ait vergi defterinde aynı yer Kelendos şeklinde kayıtlıdır</Text><BeginOffset>2089</BeginOffset><EndOffset>2240</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ad hikâyeden doğmamış, tersine hikâye addan doğmuştur</Text><BeginOffset>2251</BeginOffset><EndOffset>2304</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>tersine</Text><BeginOffset>2274</BeginOffset><EndOffset>2281</EndOffset></Span></Conn>
    <Arg1><Span><Text>ad hikâyeden doğmamış</Text><BeginOffset>2251</BeginOffset><EndOffset>2272</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hikâye addan doğmuştur</Text><BeginOffset>2282</BeginOffset><EndOffset>2304</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Keza</Text><BeginOffset>2306</BeginOffset><EndOffset>2310</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gelindüştü mevkii bunun güzel bir misalidir. Köylüler burada bir düğün alayının uçuruma yuvarlandığını, hadiseye bizzat şahit olmuşçasına anlatırlar. Halbuki mevki dümdüz bir çayırdır ve civarında uçurum denebilecek hiçbir yer yoktur. On altıncı asra ait vergi defterinde aynı yer Kelendos şeklinde kayıtlıdır. Şu halde ad hikâyeden doğmamış, tersine hikâye addan doğmuştur</Text><BeginOffset>1931</BeginOffset><EndOffset>2304</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sarımsaklı diye bilinen sırtta bu bitkinin yetiştiğini gören olmamıştır</Text><BeginOffset>2311</BeginOffset><EndOffset>2382</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sarımsaklı diye bilinen sırtta bu bitkinin yetiştiğini gören olmamıştır</Text><BeginOffset>2311</BeginOffset><EndOffset>2382</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eski defterler bu bakımdan çok kıymetli olmakla beraber ihtiyatla kullanılmalıdır</Text><BeginOffset>2384</BeginOffset><EndOffset>2465</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>beraber</Text><BeginOffset>2432</BeginOffset><EndOffset>2439</EndOffset></Span></Conn>
    <Arg1><Span><Text>ihtiyatla kullanılmalıdır</Text><BeginOffset>2440</BeginOffset><EndOffset>2465</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu bakımdan çok kıymetli olmakla</Text><BeginOffset>2399</BeginOffset><EndOffset>2431</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>ihtiyatla kullanılmalıdır</Text><BeginOffset>2440</BeginOffset><EndOffset>2465</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kâtipler ekseriya yörenin yabancısıydı ve adları kulaktan duydukları gibi yazıyorlardı</Text><BeginOffset>2467</BeginOffset><EndOffset>2553</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2506</BeginOffset><EndOffset>2508</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kâtipler ekseriya yörenin yabancısıydı</Text><BeginOffset>2467</BeginOffset><EndOffset>2505</EndOffset></Span></Arg1>
    <Arg2><Span><Text>adları kulaktan duydukları gibi yazıyorlardı</Text><BeginOffset>2509</BeginOffset><EndOffset>2553</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>2536</BeginOffset><EndOffset>2540</EndOffset></Span></Conn>
    <Arg1><Span><Text>yazıyorlardı</Text><BeginOffset>2541</BeginOffset><EndOffset>2553</EndOffset></Span></Arg1>
    <Arg2><Span><Text>adları kulaktan duydukları</Text><BeginOffset>2509</BeginOffset><EndOffset>2535</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Hem</Text><BeginOffset>2555</BeginOffset><EndOffset>2558</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kâtipler ekseriya yörenin yabancısıydı ve adları kulaktan duydukları gibi yazıyorlardı</Text><BeginOffset>2467</BeginOffset><EndOffset>2553</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kullandıkları yazı ünlüleri göstermeye elverişli değildi</Text><BeginOffset>2559</BeginOffset><EndOffset>2615</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>kullandıkları yazı ünlüleri göstermeye elverişli değildi</Text><BeginOffset>2559</BeginOffset><EndOffset>2615</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı harf dizisini bazen beş altı türlü okumak kabildir</Text><BeginOffset>2617</BeginOffset><EndOffset>2672</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Aynı harf dizisini bazen beş altı türlü okumak kabildir</Text><BeginOffset>2617</BeginOffset><EndOffset>2672</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugünkü söyleyiş bilinmedikçe bu okuyuşlardan hangisinin doğru olduğuna hükmedilemez</Text><BeginOffset>2674</BeginOffset><EndOffset>2758</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>bilinmedikçe</Text><BeginOffset>2691</BeginOffset><EndOffset>2703</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu okuyuşlardan hangisinin doğru olduğuna hükmedilemez</Text><BeginOffset>2704</BeginOffset><EndOffset>2758</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugünkü söyleyiş bilinmedikçe</Text><BeginOffset>2674</BeginOffset><EndOffset>2703</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Nitekim</Text><BeginOffset>2760</BeginOffset><EndOffset>2767</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bugünkü söyleyiş bilinmedikçe bu okuyuşlardan hangisinin doğru olduğuna hükmedilemez</Text><BeginOffset>2674</BeginOffset><EndOffset>2758</EndOffset></Span></Arg1>
    <Arg2><Span><Text>defteri masa başında neşredenler, vadideki köylerden dördünü hiç var olmamış adlarla kaydetmişlerdir</Text><BeginOffset>2768</BeginOffset><EndOffset>2868</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>defteri masa başında neşredenler, vadideki köylerden dördünü hiç var olmamış adlarla kaydetmişlerdir</Text><BeginOffset>2768</BeginOffset><EndOffset>2868</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu yanlışlar oradan başka eserlere geçmiş, hatta bir köyün giriş levhasına kadar ulaşmıştır</Text><BeginOffset>2870</BeginOffset><EndOffset>2961</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>hatta</Text><BeginOffset>2913</BeginOffset><EndOffset>2918</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu yanlışlar oradan başka eserlere geçmiş</Text><BeginOffset>2870</BeginOffset><EndOffset>2911</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir köyün giriş levhasına kadar ulaşmıştır</Text><BeginOffset>2919</BeginOffset><EndOffset>2961</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu yanlışlar oradan başka eserlere geçmiş, hatta bir köyün giriş levhasına kadar ulaşmıştır</Text><BeginOffset>2870</BeginOffset><EndOffset>2961</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adlar, tabiatın geçirdiği değişmeye ışık tutar</Text><BeginOffset>2963</BeginOffset><EndOffset>3009</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Adlar, tabiatın geçirdiği değişmeye ışık tutar</Text><BeginOffset>2963</BeginOffset><EndOffset>3009</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün tamamen çıplak olan güney yamaçlarında meşe, ardıç ve gürgen kelimeleriyle kurulmuş altmıştan fazla ad tespit ettik</Text><BeginOffset>3011</BeginOffset><EndOffset>3132</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bugün tamamen çıplak olan güney yamaçlarında meşe, ardıç ve gürgen kelimeleriyle kurulmuş altmıştan fazla ad tespit ettik</Text><BeginOffset>3011</BeginOffset><EndOffset>3132</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar haritaya işlendiği zaman kaybolmuş bir ormanın hudutları meydana çıkmaktadır, hem de şaşılacak bir açıklıkla çıkmaktadır</Text><BeginOffset>3134</BeginOffset><EndOffset>3261</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>3160</BeginOffset><EndOffset>3165</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaybolmuş bir ormanın hudutları meydana çıkmaktadır</Text><BeginOffset>3166</BeginOffset><EndOffset>3217</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar haritaya işlendiği</Text><BeginOffset>3134</BeginOffset><EndOffset>3159</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>hem de</Text><BeginOffset>3219</BeginOffset><EndOffset>3225</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaybolmuş bir ormanın hudutları meydana çıkmaktadır</Text><BeginOffset>3166</BeginOffset><EndOffset>3217</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şaşılacak bir açıklıkla çıkmaktadır</Text><BeginOffset>3226</BeginOffset><EndOffset>3261</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Bunlar haritaya işlendiği zaman kaybolmuş bir ormanın hudutları meydana çıkmaktadır, hem de şaşılacak bir açıklıkla çıkmaktadır</Text><BeginOffset>3134</BeginOffset><EndOffset>3261</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı sahanın kenarlarında Kömürlük ve Katran Ocağı gibi adlar sıralanır</Text><BeginOffset>3263</BeginOffset><EndOffset>3334</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause+Belief: Result+Belief" type="ALTLEX">
    <Conn><Span><Text>Bu da</Text><BeginOffset>3336</BeginOffset><EndOffset>3341</EndOffset></Span><Span><Text>göstermektedir</Text><BeginOffset>3375</BeginOffset><EndOffset>3389</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aynı sahanın kenarlarında Kömürlük ve Katran Ocağı gibi adlar sıralanır</Text><BeginOffset>3263</BeginOffset><EndOffset>3334</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu da ormanın hangi yoldan tükendiğini göstermektedir</Text><BeginOffset>3336</BeginOffset><EndOffset>3389</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="aynı şekilde">
    <Conn/>
    <Arg1><Span><Text>Bugün tamamen çıplak olan güney yamaçlarında meşe, ardıç ve gürgen kelimeleriyle kurulmuş altmıştan fazla ad tespit ettik. Bunlar haritaya işlendiği zaman kaybolmuş bir ormanın hudutları meydana çıkmaktadır, hem de şaşılacak bir açıklıkla çıkmaktadır. Aynı sahanın kenarlarında Kömürlük ve Katran Ocağı gibi adlar sıralanır. Bu da ormanın hangi yoldan tükendiğini göstermektedir</Text><BeginOffset>3011</BeginOffset><EndOffset>3389</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Vadide geyik görülmeyeli en az yüz sene olmuştur. Gene de dokuz ayrı pınar bu hayvanın adını taşır</Text><BeginOffset>3391</BeginOffset><EndOffset>3489</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>görülmeyeli</Text><BeginOffset>3404</BeginOffset><EndOffset>3415</EndOffset></Span></Conn>
    <Arg1><Span><Text>en az yüz sene olmuştur</Text><BeginOffset>3416</BeginOffset><EndOffset>3439</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Vadide geyik görülmeyeli</Text><BeginOffset>3391</BeginOffset><EndOffset>3415</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Gene de</Text><BeginOffset>3441</BeginOffset><EndOffset>3448</EndOffset></Span></Conn>
    <Arg1><Span><Text>Vadide geyik görülmeyeli en az yüz sene olmuştur</Text><BeginOffset>3391</BeginOffset><EndOffset>3439</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dokuz ayrı pınar bu hayvanın adını taşır</Text><BeginOffset>3449</BeginOffset><EndOffset>3489</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ne var ki">
    <Conn/>
    <Arg1><Span><Text>Adlar, tabiatın geçirdiği değişmeye ışık tutar. Bugün tamamen çıplak olan güney yamaçlarında meşe, ardıç ve gürgen kelimeleriyle kurulmuş altmıştan fazla ad tespit ettik. Bunlar haritaya işlendiği zaman kaybolmuş bir ormanın hudutları meydana çıkmaktadır, hem de şaşılacak bir açıklıkla çıkmaktadır. Aynı sahanın kenarlarında Kömürlük ve Katran Ocağı gibi adlar sıralanır. Bu da ormanın hangi yoldan tükendiğini göstermektedir. Vadide geyik görülmeyeli en az yüz sene olmuştur. Gene de dokuz ayrı pınar bu hayvanın adını taşır</Text><BeginOffset>2963</BeginOffset><EndOffset>3489</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu hazine süratle erimektedir</Text><BeginOffset>3491</BeginOffset><EndOffset>3520</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bu hazine süratle erimektedir</Text><BeginOffset>3491</BeginOffset><EndOffset>3520</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Küçük tarlalar birleştirilince onları ayıran adlara ihtiyaç kalmamıştır</Text><BeginOffset>3522</BeginOffset><EndOffset>3593</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>birleştirilince</Text><BeginOffset>3537</BeginOffset><EndOffset>3552</EndOffset></Span></Conn>
    <Arg1><Span><Text>onları ayıran adlara ihtiyaç kalmamıştır</Text><BeginOffset>3553</BeginOffset><EndOffset>3593</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Küçük tarlalar birleştirilince</Text><BeginOffset>3522</BeginOffset><EndOffset>3552</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>3617</BeginOffset><EndOffset>3619</EndOffset></Span></Conn>
    <Arg1><Span><Text>Küçük tarlalar birleştirilince onları ayıran adlara ihtiyaç kalmamıştır</Text><BeginOffset>3522</BeginOffset><EndOffset>3593</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaylaya çıkan sürüler</Text><BeginOffset>3595</BeginOffset><EndOffset>3616</EndOffset></Span><Span><Text>her yıl azalmaktadır</Text><BeginOffset>3620</BeginOffset><EndOffset>3640</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Yaylaya çıkan sürüler de her yıl azalmaktadır</Text><BeginOffset>3595</BeginOffset><EndOffset>3640</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk yaz bize kılavuzluk eden otuz bir kişiden sekizi, kitap baskıya verilmeden vefat etmiştir</Text><BeginOffset>3642</BeginOffset><EndOffset>3735</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>verilmeden</Text><BeginOffset>3710</BeginOffset><EndOffset>3720</EndOffset></Span></Conn>
    <Arg1><Span><Text>vefat etmiştir</Text><BeginOffset>3721</BeginOffset><EndOffset>3735</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kitap baskıya verilmeden</Text><BeginOffset>3696</BeginOffset><EndOffset>3720</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu sebeple">
    <Conn/>
    <Arg1><Span><Text>Bu hazine süratle erimektedir. Küçük tarlalar birleştirilince onları ayıran adlara ihtiyaç kalmamıştır. Yaylaya çıkan sürüler de her yıl azalmaktadır. İlk yaz bize kılavuzluk eden otuz bir kişiden sekizi, kitap baskıya verilmeden vefat etmiştir</Text><BeginOffset>3491</BeginOffset><EndOffset>3735</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Komşu vadilerde benzer bir derleme yapılacaksa bunun önümüzdeki birkaç sene içinde yapılması lazımdır</Text><BeginOffset>3737</BeginOffset><EndOffset>3838</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yapılacaksa</Text><BeginOffset>3772</BeginOffset><EndOffset>3783</EndOffset></Span></Conn>
    <Arg1><Span><Text>bunun önümüzdeki birkaç sene içinde yapılması lazımdır</Text><BeginOffset>3784</BeginOffset><EndOffset>3838</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Komşu vadilerde benzer bir derleme yapılacaksa</Text><BeginOffset>3737</BeginOffset><EndOffset>3783</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Negative-condition: Arg1-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>Aksi takdirde</Text><BeginOffset>3840</BeginOffset><EndOffset>3853</EndOffset></Span></Conn>
    <Arg1><Span><Text>bunun önümüzdeki birkaç sene içinde yapılması lazımdır</Text><BeginOffset>3784</BeginOffset><EndOffset>3838</EndOffset></Span></Arg1>
    <Arg2><Span><Text>elimizde kâtiplerin okunamayan satırlarından başka bir şey kalmayacaktır</Text><BeginOffset>3854</BeginOffset><EndOffset>3926</EndOffset></Span></Arg2>
  </Relation>
</Document>
