<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu, bir kitap sayfası büyüklüğünde, pencere camından biraz daha ince bir cam levhadır</Text><BeginOffset>35</BeginOffset><EndOffset>120</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu ışığa doğru tuttuğum zaman, üzerine birisi karabiber serpmiş gibi görünüyor</Text><BeginOffset>122</BeginOffset><EndOffset>201</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>147</BeginOffset><EndOffset>152</EndOffset></Span></Conn>
    <Arg1><Span><Text>üzerine birisi karabiber serpmiş gibi görünüyor</Text><BeginOffset>154</BeginOffset><EndOffset>201</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu ışığa doğru tuttuğum</Text><BeginOffset>122</BeginOffset><EndOffset>146</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>üzerine birisi karabiber serpmiş gibi görünüyor</Text><BeginOffset>154</BeginOffset><EndOffset>201</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O siyah noktaların her biri bir yıldızdır</Text><BeginOffset>203</BeginOffset><EndOffset>244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O siyah noktaların her biri bir yıldızdır</Text><BeginOffset>203</BeginOffset><EndOffset>244</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu fotoğraf, yüz on yıl önce soğuk bir ocak gecesinde, artık var olmayan bir gözlemevinde çekildi</Text><BeginOffset>246</BeginOffset><EndOffset>343</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>345</BeginOffset><EndOffset>347</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu fotoğraf, yüz on yıl önce soğuk bir ocak gecesinde, artık var olmayan bir gözlemevinde çekildi</Text><BeginOffset>246</BeginOffset><EndOffset>343</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben onu bir çöp konteynerinin yanında, yağmurun altında buldum</Text><BeginOffset>348</BeginOffset><EndOffset>410</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ve ben onu bir çöp konteynerinin yanında, yağmurun altında buldum</Text><BeginOffset>345</BeginOffset><EndOffset>410</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üniversitem bodrum katını bir spor salonuna dönüştürüyordu ve orada bunlardan doksan bin tane vardı</Text><BeginOffset>412</BeginOffset><EndOffset>511</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>471</BeginOffset><EndOffset>473</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üniversitem bodrum katını bir spor salonuna dönüştürüyordu</Text><BeginOffset>412</BeginOffset><EndOffset>470</EndOffset></Span></Arg1>
    <Arg2><Span><Text>orada bunlardan doksan bin tane vardı</Text><BeginOffset>474</BeginOffset><EndOffset>511</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Üniversitem bodrum katını bir spor salonuna dönüştürüyordu ve orada bunlardan doksan bin tane vardı</Text><BeginOffset>412</BeginOffset><EndOffset>511</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dekanın mantığını anlayabiliyorum</Text><BeginOffset>513</BeginOffset><EndOffset>546</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Dekanın mantığını anlayabiliyorum</Text><BeginOffset>513</BeginOffset><EndOffset>546</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün cebinizdeki telefonun kamerası bile ışığa bu levhadan çok daha duyarlıdır</Text><BeginOffset>548</BeginOffset><EndOffset>627</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Bugün cebinizdeki telefonun kamerası bile ışığa bu levhadan çok daha duyarlıdır</Text><BeginOffset>548</BeginOffset><EndOffset>627</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dağların tepesinde ve yörüngede, tek bir gecede bütün o bodrumdan daha fazla veri toplayan teleskoplarımız bulunmaktadır</Text><BeginOffset>629</BeginOffset><EndOffset>749</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Öyleyse</Text><BeginOffset>751</BeginOffset><EndOffset>758</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bugün cebinizdeki telefonun kamerası bile ışığa bu levhadan çok daha duyarlıdır. Dağların tepesinde ve yörüngede, tek bir gecede bütün o bodrumdan daha fazla veri toplayan teleskoplarımız bulunmaktadır</Text><BeginOffset>548</BeginOffset><EndOffset>749</EndOffset></Span></Arg1>
    <Arg2><Span><Text>neden birisi elli ton eski camı saklasın</Text><BeginOffset>759</BeginOffset><EndOffset>799</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>759</BeginOffset><EndOffset>764</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dünyadaki hiçbir teleskop geçen salıyı gözlemleyemez</Text><BeginOffset>801</BeginOffset><EndOffset>853</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öyleyse neden birisi elli ton eski camı saklasın</Text><BeginOffset>751</BeginOffset><EndOffset>799</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Dünyadaki hiçbir teleskop geçen salıyı gözlemleyemez</Text><BeginOffset>801</BeginOffset><EndOffset>853</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz gökyüzünü sabit ve sonsuz bir şey olarak düşünürüz, ama bu sadece bizim çok kısa yaşamamızdan kaynaklanan bir yanılsamadır</Text><BeginOffset>855</BeginOffset><EndOffset>981</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>911</BeginOffset><EndOffset>914</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz gökyüzünü sabit ve sonsuz bir şey olarak düşünürüz</Text><BeginOffset>855</BeginOffset><EndOffset>909</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu sadece bizim çok kısa yaşamamızdan kaynaklanan bir yanılsamadır</Text><BeginOffset>915</BeginOffset><EndOffset>981</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ama bu sadece bizim çok kısa yaşamamızdan kaynaklanan bir yanılsamadır</Text><BeginOffset>911</BeginOffset><EndOffset>981</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yıldızlar şişer, söner, titrer ve birbirlerini yerler</Text><BeginOffset>983</BeginOffset><EndOffset>1036</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1014</BeginOffset><EndOffset>1016</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yıldızlar şişer, söner, titrer</Text><BeginOffset>983</BeginOffset><EndOffset>1013</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birbirlerini yerler</Text><BeginOffset>1017</BeginOffset><EndOffset>1036</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yıldızlar şişer, söner, titrer ve birbirlerini yerler</Text><BeginOffset>983</BeginOffset><EndOffset>1036</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bu olaylardan biri yetmiş yıl sürüyorsa, bir gökbilimcinin bütün kariyeri filmin tek bir sahnesine bile yetmez</Text><BeginOffset>1038</BeginOffset><EndOffset>1153</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>sürüyorsa</Text><BeginOffset>1073</BeginOffset><EndOffset>1082</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir gökbilimcinin bütün kariyeri filmin tek bir sahnesine bile yetmez</Text><BeginOffset>1084</BeginOffset><EndOffset>1153</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bu olaylardan biri yetmiş yıl sürüyorsa</Text><BeginOffset>1038</BeginOffset><EndOffset>1082</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1155</BeginOffset><EndOffset>1159</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer bu olaylardan biri yetmiş yıl sürüyorsa, bir gökbilimcinin bütün kariyeri filmin tek bir sahnesine bile yetmez</Text><BeginOffset>1038</BeginOffset><EndOffset>1153</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o bodrum, sahip olduğumuz tek geri sarma düğmesiydi</Text><BeginOffset>1160</BeginOffset><EndOffset>1211</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Yani o bodrum, sahip olduğumuz tek geri sarma düğmesiydi</Text><BeginOffset>1155</BeginOffset><EndOffset>1211</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kamyon kiralayıp hepsini kayınpederimin boş tavuk çiftliğine taşıdım</Text><BeginOffset>1213</BeginOffset><EndOffset>1285</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>kiralayıp</Text><BeginOffset>1224</BeginOffset><EndOffset>1233</EndOffset></Span></Conn>
    <Arg1><Span><Text>hepsini kayınpederimin boş tavuk çiftliğine taşıdım</Text><BeginOffset>1234</BeginOffset><EndOffset>1285</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kamyon kiralayıp</Text><BeginOffset>1213</BeginOffset><EndOffset>1233</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir kamyon kiralayıp hepsini kayınpederimin boş tavuk çiftliğine taşıdım</Text><BeginOffset>1213</BeginOffset><EndOffset>1285</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiç bütçem olmadığı için yerel radyodan gönüllü çağrısı yaptım</Text><BeginOffset>1287</BeginOffset><EndOffset>1349</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1307</BeginOffset><EndOffset>1311</EndOffset></Span></Conn>
    <Arg1><Span><Text>yerel radyodan gönüllü çağrısı yaptım</Text><BeginOffset>1312</BeginOffset><EndOffset>1349</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiç bütçem olmadığı</Text><BeginOffset>1287</BeginOffset><EndOffset>1306</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>yerel radyodan gönüllü çağrısı yaptım</Text><BeginOffset>1312</BeginOffset><EndOffset>1349</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu fotoğrafta gelenleri görüyorsunuz: emekli hemşireler ve bir postacı ve iki lise öğrencisi ve eski bir banka veznedarı</Text><BeginOffset>1351</BeginOffset><EndOffset>1471</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu fotoğrafta gelenleri görüyorsunuz: emekli hemşireler ve bir postacı ve iki lise öğrencisi ve eski bir banka veznedarı</Text><BeginOffset>1351</BeginOffset><EndOffset>1471</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbiri daha önce bir teleskoptan bakmamıştı</Text><BeginOffset>1473</BeginOffset><EndOffset>1517</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Hiçbiri daha önce bir teleskoptan bakmamıştı</Text><BeginOffset>1473</BeginOffset><EndOffset>1517</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her levhanın arka yüzünü dikkatle temizliyor, onu bir ışık masasına koyuyor ve fotoğrafını çekiyorlardı</Text><BeginOffset>1519</BeginOffset><EndOffset>1622</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1595</BeginOffset><EndOffset>1597</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her levhanın arka yüzünü dikkatle temizliyor, onu bir ışık masasına koyuyor</Text><BeginOffset>1519</BeginOffset><EndOffset>1594</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fotoğrafını çekiyorlardı</Text><BeginOffset>1598</BeginOffset><EndOffset>1622</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Her levhanın arka yüzünü dikkatle temizliyor, onu bir ışık masasına koyuyor ve fotoğrafını çekiyorlardı</Text><BeginOffset>1519</BeginOffset><EndOffset>1622</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu işin en zor kısmı yıldızlar değil, zarflardı</Text><BeginOffset>1624</BeginOffset><EndOffset>1671</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bu işin en zor kısmı yıldızlar değil, zarflardı</Text><BeginOffset>1624</BeginOffset><EndOffset>1671</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir levha, tam olarak hangi dakikada çekildiğini bilmiyorsanız hiçbir işe yaramaz</Text><BeginOffset>1673</BeginOffset><EndOffset>1754</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>bilmiyorsanız</Text><BeginOffset>1722</BeginOffset><EndOffset>1735</EndOffset></Span></Conn>
    <Arg1><Span><Text>hiçbir işe yaramaz</Text><BeginOffset>1736</BeginOffset><EndOffset>1754</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tam olarak hangi dakikada çekildiğini bilmiyorsanız</Text><BeginOffset>1684</BeginOffset><EndOffset>1735</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1756</BeginOffset><EndOffset>1758</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir levha, tam olarak hangi dakikada çekildiğini bilmiyorsanız hiçbir işe yaramaz</Text><BeginOffset>1673</BeginOffset><EndOffset>1754</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu bilgi, solmuş bir mürekkeple, korkunç bir el yazısıyla kaydedilmişti</Text><BeginOffset>1759</BeginOffset><EndOffset>1830</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>İşte</Text><BeginOffset>1832</BeginOffset><EndOffset>1836</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve bu bilgi, solmuş bir mürekkeple, korkunç bir el yazısıyla kaydedilmişti</Text><BeginOffset>1756</BeginOffset><EndOffset>1830</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hemşireler burada paha biçilmez oldular</Text><BeginOffset>1837</BeginOffset><EndOffset>1876</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>İşte hemşireler burada paha biçilmez oldular</Text><BeginOffset>1832</BeginOffset><EndOffset>1876</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kırk yıl boyunca doktor yazısı okumuşlardı</Text><BeginOffset>1878</BeginOffset><EndOffset>1920</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İşte hemşireler burada paha biçilmez oldular; kırk yıl boyunca doktor yazısı okumuşlardı</Text><BeginOffset>1832</BeginOffset><EndOffset>1920</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zarfları okurken onları yazan insanları da tanımaya başladık</Text><BeginOffset>1935</BeginOffset><EndOffset>1995</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>okurken</Text><BeginOffset>1944</BeginOffset><EndOffset>1951</EndOffset></Span></Conn>
    <Arg1><Span><Text>onları yazan insanları da tanımaya başladık</Text><BeginOffset>1952</BeginOffset><EndOffset>1995</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zarfları okurken</Text><BeginOffset>1935</BeginOffset><EndOffset>1951</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>onları yazan insanları da tanımaya başladık</Text><BeginOffset>1952</BeginOffset><EndOffset>1995</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Levhaların üçte birinde aynı iki harften oluşan bir imza vardı</Text><BeginOffset>1997</BeginOffset><EndOffset>2059</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Levhaların üçte birinde aynı iki harften oluşan bir imza vardı</Text><BeginOffset>1997</BeginOffset><EndOffset>2059</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu kişi gözlemevinin hiçbir makalesinde ve hiçbir grup fotoğrafında yer almıyordu</Text><BeginOffset>2061</BeginOffset><EndOffset>2142</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bu kişi gözlemevinin hiçbir makalesinde ve hiçbir grup fotoğrafında yer almıyordu</Text><BeginOffset>2061</BeginOffset><EndOffset>2142</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Veznedarımız eski maaş defterlerini tarayarak onu buldu</Text><BeginOffset>2144</BeginOffset><EndOffset>2199</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>tarayarak</Text><BeginOffset>2180</BeginOffset><EndOffset>2189</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu buldu</Text><BeginOffset>2190</BeginOffset><EndOffset>2199</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eski maaş defterlerini tarayarak</Text><BeginOffset>2157</BeginOffset><EndOffset>2189</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>onu buldu</Text><BeginOffset>2190</BeginOffset><EndOffset>2199</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapıcının kızıydı ve kayıtlarda "temizlikçi" olarak geçiyordu</Text><BeginOffset>2201</BeginOffset><EndOffset>2262</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2219</BeginOffset><EndOffset>2221</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kapıcının kızıydı</Text><BeginOffset>2201</BeginOffset><EndOffset>2218</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kayıtlarda "temizlikçi" olarak geçiyordu</Text><BeginOffset>2222</BeginOffset><EndOffset>2262</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kapıcının kızıydı ve kayıtlarda "temizlikçi" olarak geçiyordu</Text><BeginOffset>2201</BeginOffset><EndOffset>2262</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Profesörler evlerinde uyurken, o otuz bir yıl boyunca ısıtılmayan bir kubbede teleskopu elle yönlendirmişti</Text><BeginOffset>2264</BeginOffset><EndOffset>2371</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous; Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>uyurken</Text><BeginOffset>2286</BeginOffset><EndOffset>2293</EndOffset></Span></Conn>
    <Arg1><Span><Text>o otuz bir yıl boyunca ısıtılmayan bir kubbede teleskopu elle yönlendirmişti</Text><BeginOffset>2295</BeginOffset><EndOffset>2371</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Profesörler evlerinde uyurken</Text><BeginOffset>2264</BeginOffset><EndOffset>2293</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>o otuz bir yıl boyunca ısıtılmayan bir kubbede teleskopu elle yönlendirmişti</Text><BeginOffset>2295</BeginOffset><EndOffset>2371</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Notları çok kısadır</Text><BeginOffset>2373</BeginOffset><EndOffset>2392</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>2394</BeginOffset><EndOffset>2401</EndOffset></Span></Conn>
    <Arg1><Span><Text>Notları çok kısadır</Text><BeginOffset>2373</BeginOffset><EndOffset>2392</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birinde şöyle yazıyor: "Eksi on dokuz, mürekkep dondu, gökyüzü harika</Text><BeginOffset>2402</BeginOffset><EndOffset>2471</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Örneğin birinde şöyle yazıyor: "Eksi on dokuz, mürekkep dondu, gökyüzü harika</Text><BeginOffset>2394</BeginOffset><EndOffset>2471</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Savaş yıllarında, şehirde karartma olduğundan, hayatının en iyi görüntülerini almış</Text><BeginOffset>2474</BeginOffset><EndOffset>2557</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>olduğundan</Text><BeginOffset>2509</BeginOffset><EndOffset>2519</EndOffset></Span></Conn>
    <Arg1><Span><Text>hayatının en iyi görüntülerini almış</Text><BeginOffset>2521</BeginOffset><EndOffset>2557</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Savaş yıllarında, şehirde karartma olduğundan</Text><BeginOffset>2474</BeginOffset><EndOffset>2519</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Savaş yıllarında, şehirde karartma olduğundan, hayatının en iyi görüntülerini almış</Text><BeginOffset>2474</BeginOffset><EndOffset>2557</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi size onun bize ne bıraktığını göstereyim</Text><BeginOffset>2559</BeginOffset><EndOffset>2605</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Şimdi size onun bize ne bıraktığını göstereyim</Text><BeginOffset>2559</BeginOffset><EndOffset>2605</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu grafik, kataloglarda tamamen sıkıcı olarak geçen turuncu bir yıldızın parlaklığıdır</Text><BeginOffset>2607</BeginOffset><EndOffset>2693</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu grafik, kataloglarda tamamen sıkıcı olarak geçen turuncu bir yıldızın parlaklığıdır</Text><BeginOffset>2607</BeginOffset><EndOffset>2693</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağdaki düz kısım, modern aletlerle yaptığımız bütün ölçümleri kapsıyor</Text><BeginOffset>2695</BeginOffset><EndOffset>2766</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>2768</BeginOffset><EndOffset>2773</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sağdaki düz kısım, modern aletlerle yaptığımız bütün ölçümleri kapsıyor</Text><BeginOffset>2695</BeginOffset><EndOffset>2766</EndOffset></Span></Arg1>
    <Arg2><Span><Text>levhaları eklediğinizde solda iki derin çukur ortaya çıkıyor</Text><BeginOffset>2774</BeginOffset><EndOffset>2834</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>eklediğinizde</Text><BeginOffset>2784</BeginOffset><EndOffset>2797</EndOffset></Span></Conn>
    <Arg1><Span><Text>solda iki derin çukur ortaya çıkıyor</Text><BeginOffset>2798</BeginOffset><EndOffset>2834</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ancak levhaları eklediğinizde</Text><BeginOffset>2768</BeginOffset><EndOffset>2797</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>solda iki derin çukur ortaya çıkıyor</Text><BeginOffset>2798</BeginOffset><EndOffset>2834</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yıldız iki kez, her seferinde yaklaşık iki yıl boyunca, ışığının onda dokuzunu kaybetmiş</Text><BeginOffset>2836</BeginOffset><EndOffset>2924</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yıldız iki kez, her seferinde yaklaşık iki yıl boyunca, ışığının onda dokuzunu kaybetmiş</Text><BeginOffset>2836</BeginOffset><EndOffset>2924</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk çukuru bir meslektaşıma gösterdim ve bana bunun bir parmak izi olduğunu söyledi</Text><BeginOffset>2926</BeginOffset><EndOffset>3009</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2964</BeginOffset><EndOffset>2966</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk çukuru bir meslektaşıma gösterdim</Text><BeginOffset>2926</BeginOffset><EndOffset>2963</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana bunun bir parmak izi olduğunu söyledi</Text><BeginOffset>2967</BeginOffset><EndOffset>3009</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>3011</BeginOffset><EndOffset>3016</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve bana bunun bir parmak izi olduğunu söyledi</Text><BeginOffset>2964</BeginOffset><EndOffset>3009</EndOffset></Span></Arg1>
    <Arg2><Span><Text>parmak izleri tam elli dört yıl arayla tekrar etmez</Text><BeginOffset>3017</BeginOffset><EndOffset>3068</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause+Belief: Result+Belief" type="ALTLEX">
    <Conn><Span><Text>anlamına geliyor</Text><BeginOffset>3133</BeginOffset><EndOffset>3149</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat parmak izleri tam elli dört yıl arayla tekrar etmez</Text><BeginOffset>3011</BeginOffset><EndOffset>3068</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, yıldızın etrafında dönen devasa ve karanlık bir şey olduğu anlamına geliyor</Text><BeginOffset>3070</BeginOffset><EndOffset>3149</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu, yıldızın etrafında dönen devasa ve karanlık bir şey olduğu anlamına geliyor</Text><BeginOffset>3070</BeginOffset><EndOffset>3149</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En iyi tahminimiz, bütün iç güneş sistemimizden daha geniş bir toz diski</Text><BeginOffset>3151</BeginOffset><EndOffset>3223</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>En iyi tahminimiz, bütün iç güneş sistemimizden daha geniş bir toz diski</Text><BeginOffset>3151</BeginOffset><EndOffset>3223</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belki de orada şu anda gezegenler doğuyor</Text><BeginOffset>3225</BeginOffset><EndOffset>3266</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu, yıldızın etrafında dönen devasa ve karanlık bir şey olduğu anlamına geliyor. En iyi tahminimiz, bütün iç güneş sistemimizden daha geniş bir toz diski. Belki de orada şu anda gezegenler doğuyor</Text><BeginOffset>3070</BeginOffset><EndOffset>3266</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hesabımız doğruysa, bir sonraki tutulma dört yıl sonra, kasım ayında başlayacak</Text><BeginOffset>3268</BeginOffset><EndOffset>3347</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>doğruysa</Text><BeginOffset>3278</BeginOffset><EndOffset>3286</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir sonraki tutulma dört yıl sonra, kasım ayında başlayacak</Text><BeginOffset>3288</BeginOffset><EndOffset>3347</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hesabımız doğruysa</Text><BeginOffset>3268</BeginOffset><EndOffset>3286</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3349</BeginOffset><EndOffset>3351</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir sonraki tutulma dört yıl sonra, kasım ayında başlayacak</Text><BeginOffset>3288</BeginOffset><EndOffset>3347</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu kez dünyanın en büyük teleskopları hazır bekliyor olacak</Text><BeginOffset>3352</BeginOffset><EndOffset>3411</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve bu kez dünyanın en büyük teleskopları hazır bekliyor olacak</Text><BeginOffset>3349</BeginOffset><EndOffset>3411</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Makaleyi yayınlarken dergiyle uzun bir kavga ettik, çünkü ilk yazarın altmış yıl önce ölmüş bir temizlikçi olmasını istiyorduk</Text><BeginOffset>3413</BeginOffset><EndOffset>3539</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yayınlarken</Text><BeginOffset>3422</BeginOffset><EndOffset>3433</EndOffset></Span></Conn>
    <Arg1><Span><Text>dergiyle uzun bir kavga ettik</Text><BeginOffset>3434</BeginOffset><EndOffset>3463</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Makaleyi yayınlarken</Text><BeginOffset>3413</BeginOffset><EndOffset>3433</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>3465</BeginOffset><EndOffset>3470</EndOffset></Span></Conn>
    <Arg1><Span><Text>dergiyle uzun bir kavga ettik</Text><BeginOffset>3434</BeginOffset><EndOffset>3463</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilk yazarın altmış yıl önce ölmüş bir temizlikçi olmasını istiyorduk</Text><BeginOffset>3471</BeginOffset><EndOffset>3539</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonunda</Text><BeginOffset>3541</BeginOffset><EndOffset>3548</EndOffset></Span></Conn>
    <Arg1><Span><Text>Makaleyi yayınlarken dergiyle uzun bir kavga ettik, çünkü ilk yazarın altmış yıl önce ölmüş bir temizlikçi olmasını istiyorduk</Text><BeginOffset>3413</BeginOffset><EndOffset>3539</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kabul ettiler</Text><BeginOffset>3549</BeginOffset><EndOffset>3562</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sonunda kabul ettiler</Text><BeginOffset>3541</BeginOffset><EndOffset>3562</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O kadın, levhalarının hangi soruyu cevaplayacağını bilmiyordu</Text><BeginOffset>3564</BeginOffset><EndOffset>3625</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>O kadın, levhalarının hangi soruyu cevaplayacağını bilmiyordu</Text><BeginOffset>3564</BeginOffset><EndOffset>3625</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O soru henüz icat edilmemişti</Text><BeginOffset>3627</BeginOffset><EndOffset>3656</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>O kadın, levhalarının hangi soruyu cevaplayacağını bilmiyordu. O soru henüz icat edilmemişti</Text><BeginOffset>3564</BeginOffset><EndOffset>3656</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sadece her açık gecede yukarı çıktı ve gördüğü şeyi dikkatle yazdı</Text><BeginOffset>3658</BeginOffset><EndOffset>3724</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3694</BeginOffset><EndOffset>3696</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sadece her açık gecede yukarı çıktı</Text><BeginOffset>3658</BeginOffset><EndOffset>3693</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gördüğü şeyi dikkatle yazdı</Text><BeginOffset>3697</BeginOffset><EndOffset>3724</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Sadece her açık gecede yukarı çıktı ve gördüğü şeyi dikkatle yazdı</Text><BeginOffset>3658</BeginOffset><EndOffset>3724</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün biz verilerimizi, on yıl içinde okunamaz hale gelen disklerde saklıyoruz</Text><BeginOffset>3726</BeginOffset><EndOffset>3804</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="ALTLEX">
    <Conn><Span><Text>Bu nedenle</Text><BeginOffset>3806</BeginOffset><EndOffset>3816</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bugün biz verilerimizi, on yıl içinde okunamaz hale gelen disklerde saklıyoruz</Text><BeginOffset>3726</BeginOffset><EndOffset>3804</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sizi bir soruyla bırakmak istiyorum</Text><BeginOffset>3817</BeginOffset><EndOffset>3852</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu nedenle sizi bir soruyla bırakmak istiyorum</Text><BeginOffset>3806</BeginOffset><EndOffset>3852</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüz yıl sonra birisi bizim bodrumumuza inerse, ışığa tutabileceği bir şey bulacak mı</Text><BeginOffset>3854</BeginOffset><EndOffset>3938</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>inerse</Text><BeginOffset>3893</BeginOffset><EndOffset>3899</EndOffset></Span></Conn>
    <Arg1><Span><Text>ışığa tutabileceği bir şey bulacak mı</Text><BeginOffset>3901</BeginOffset><EndOffset>3938</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bizim bodrumumuza inerse</Text><BeginOffset>3875</BeginOffset><EndOffset>3899</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yüz yıl sonra birisi bizim bodrumumuza inerse, ışığa tutabileceği bir şey bulacak mı</Text><BeginOffset>3854</BeginOffset><EndOffset>3938</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkürler</Text><BeginOffset>3940</BeginOffset><EndOffset>3951</EndOffset></Span></Arg2>
  </Relation>
</Document>
