<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Aşırı sıcak, sel ve depremden farklı olarak, ardında fotoğrafı çekilebilecek bir yıkıntı bırakmaz</Text><BeginOffset>50</BeginOffset><EndOffset>147</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ölenlerin büyük bölümü zaten kalp, böbrek ya da solunum hastalığı bulunan yaşlılardır ve belgelerine ölüm nedeni olarak bu hastalıklar yazılır</Text><BeginOffset>149</BeginOffset><EndOffset>291</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>235</BeginOffset><EndOffset>237</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ölenlerin büyük bölümü zaten kalp, böbrek ya da solunum hastalığı bulunan yaşlılardır</Text><BeginOffset>149</BeginOffset><EndOffset>234</EndOffset></Span></Arg1>
    <Arg2><Span><Text>belgelerine ölüm nedeni olarak bu hastalıklar yazılır</Text><BeginOffset>238</BeginOffset><EndOffset>291</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="IMPLICIT" inserted="buna karşılık">
    <Conn/>
    <Arg1><Span><Text>belgelerine ölüm nedeni olarak bu hastalıklar yazılır</Text><BeginOffset>238</BeginOffset><EndOffset>291</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sıcak çarpması tanısı ancak istisnai durumlarda konur</Text><BeginOffset>293</BeginOffset><EndOffset>346</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu nedenle</Text><BeginOffset>348</BeginOffset><EndOffset>358</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ölenlerin büyük bölümü zaten kalp, böbrek ya da solunum hastalığı bulunan yaşlılardır ve belgelerine ölüm nedeni olarak bu hastalıklar yazılır. Sıcak çarpması tanısı ancak istisnai durumlarda konur</Text><BeginOffset>149</BeginOffset><EndOffset>346</EndOffset></Span></Arg1>
    <Arg2><Span><Text>resmî kayıtlar sorunun gerçek boyutunu yansıtmaktan uzaktır</Text><BeginOffset>359</BeginOffset><EndOffset>418</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Bu nedenle resmî kayıtlar sorunun gerçek boyutunu yansıtmaktan uzaktır</Text><BeginOffset>348</BeginOffset><EndOffset>418</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Halk sağlığı araştırmacıları, tanıları tek tek incelemektense belirli bir dönemdeki toplam ölüm sayısını önceki yılların ortalamasıyla karşılaştırmayı yeğler</Text><BeginOffset>420</BeginOffset><EndOffset>577</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>incelemektense</Text><BeginOffset>467</BeginOffset><EndOffset>481</EndOffset></Span></Conn>
    <Arg1><Span><Text>belirli bir dönemdeki toplam ölüm sayısını önceki yılların ortalamasıyla karşılaştırmayı yeğler</Text><BeginOffset>482</BeginOffset><EndOffset>577</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tanıları tek tek incelemektense</Text><BeginOffset>450</BeginOffset><EndOffset>481</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Halk sağlığı araştırmacıları, tanıları tek tek incelemektense belirli bir dönemdeki toplam ölüm sayısını önceki yılların ortalamasıyla karşılaştırmayı yeğler</Text><BeginOffset>420</BeginOffset><EndOffset>577</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aradaki farka fazladan ölüm adı verilir</Text><BeginOffset>579</BeginOffset><EndOffset>618</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Halk sağlığı araştırmacıları, tanıları tek tek incelemektense belirli bir dönemdeki toplam ölüm sayısını önceki yılların ortalamasıyla karşılaştırmayı yeğler. Aradaki farka fazladan ölüm adı verilir</Text><BeginOffset>420</BeginOffset><EndOffset>618</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu çalışmada, bir buçuk milyon nüfuslu bir kıyı kentinin on iki yıllık defin kayıtları aynı yaklaşımla değerlendirilmiştir</Text><BeginOffset>620</BeginOffset><EndOffset>742</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu çalışmada, bir buçuk milyon nüfuslu bir kıyı kentinin on iki yıllık defin kayıtları aynı yaklaşımla değerlendirilmiştir</Text><BeginOffset>620</BeginOffset><EndOffset>742</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kayıtlar kimlik bilgilerinden arındırıldıktan sonra mahalle düzeyinde kodlanmış ve günlük meteoroloji ölçümleriyle eşleştirilmiştir</Text><BeginOffset>744</BeginOffset><EndOffset>875</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>790</BeginOffset><EndOffset>795</EndOffset></Span></Conn>
    <Arg1><Span><Text>mahalle düzeyinde kodlanmış</Text><BeginOffset>796</BeginOffset><EndOffset>823</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimlik bilgilerinden arındırıldıktan</Text><BeginOffset>753</BeginOffset><EndOffset>789</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>824</BeginOffset><EndOffset>826</EndOffset></Span></Conn>
    <Arg1><Span><Text>mahalle düzeyinde kodlanmış</Text><BeginOffset>796</BeginOffset><EndOffset>823</EndOffset></Span></Arg1>
    <Arg2><Span><Text>günlük meteoroloji ölçümleriyle eşleştirilmiştir</Text><BeginOffset>827</BeginOffset><EndOffset>875</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>916</BeginOffset><EndOffset>920</EndOffset></Span></Conn>
    <Arg1><Span><Text>ozon ve toz değerleri de modele katılmıştır</Text><BeginOffset>921</BeginOffset><EndOffset>964</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hava kirliliğinin etkisini ayırabilmek</Text><BeginOffset>877</BeginOffset><EndOffset>915</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>943</BeginOffset><EndOffset>945</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kayıtlar kimlik bilgilerinden arındırıldıktan sonra mahalle düzeyinde kodlanmış ve günlük meteoroloji ölçümleriyle eşleştirilmiştir</Text><BeginOffset>744</BeginOffset><EndOffset>875</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hava kirliliğinin etkisini ayırabilmek için ozon ve toz değerleri</Text><BeginOffset>877</BeginOffset><EndOffset>942</EndOffset></Span><Span><Text>modele katılmıştır</Text><BeginOffset>946</BeginOffset><EndOffset>964</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hava kirliliğinin etkisini ayırabilmek için ozon ve toz değerleri de modele katılmıştır</Text><BeginOffset>877</BeginOffset><EndOffset>964</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İncelenen dönemde, en az üç gün süren on yedi sıcak dalgası yaşanmıştır</Text><BeginOffset>966</BeginOffset><EndOffset>1037</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>İncelenen dönemde, en az üç gün süren on yedi sıcak dalgası yaşanmıştır</Text><BeginOffset>966</BeginOffset><EndOffset>1037</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu günlerde beklenenden 1.140 fazla ölüm gerçekleşmiştir</Text><BeginOffset>1039</BeginOffset><EndOffset>1095</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Oysa</Text><BeginOffset>1097</BeginOffset><EndOffset>1101</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu günlerde beklenenden 1.140 fazla ölüm gerçekleşmiştir</Text><BeginOffset>1039</BeginOffset><EndOffset>1095</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı yıllarda sıcağa bağlı olduğu bildirilen ölümlerin sayısı yalnızca dokuzdur</Text><BeginOffset>1102</BeginOffset><EndOffset>1181</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>aynı yıllarda sıcağa bağlı olduğu bildirilen ölümlerin sayısı yalnızca dokuzdur</Text><BeginOffset>1102</BeginOffset><EndOffset>1181</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bulgular, belirleyici etkenin gündüz ulaşılan en yüksek değer olmadığını göstermektedir</Text><BeginOffset>1183</BeginOffset><EndOffset>1270</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Bulgular, belirleyici etkenin gündüz ulaşılan en yüksek değer olmadığını göstermektedir</Text><BeginOffset>1183</BeginOffset><EndOffset>1270</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Riski asıl artıran, gecelerin serinlememesidir</Text><BeginOffset>1272</BeginOffset><EndOffset>1318</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Riski asıl artıran, gecelerin serinlememesidir</Text><BeginOffset>1272</BeginOffset><EndOffset>1318</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beden, gündüz ne kadar zorlanırsa zorlansın, gece birkaç saat dinlenebildiği takdirde dengesini yeniden kurabilmektedir. Sıcaklık sabaha dek yirmi altı derecenin altına inmeyince kalp, deriye kan pompalamak için aralıksız çalışmak zorunda kalır</Text><BeginOffset>1320</BeginOffset><EndOffset>1564</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>zorlanırsa zorlansın</Text><BeginOffset>1343</BeginOffset><EndOffset>1363</EndOffset></Span></Conn>
    <Arg1><Span><Text>gece birkaç saat dinlenebildiği takdirde dengesini yeniden kurabilmektedir</Text><BeginOffset>1365</BeginOffset><EndOffset>1439</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gündüz ne kadar zorlanırsa zorlansın</Text><BeginOffset>1327</BeginOffset><EndOffset>1363</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>takdirde</Text><BeginOffset>1397</BeginOffset><EndOffset>1405</EndOffset></Span></Conn>
    <Arg1><Span><Text>dengesini yeniden kurabilmektedir</Text><BeginOffset>1406</BeginOffset><EndOffset>1439</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gece birkaç saat dinlenebildiği</Text><BeginOffset>1365</BeginOffset><EndOffset>1396</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="IMPLICIT" inserted="ancak">
    <Conn/>
    <Arg1><Span><Text>Beden, gündüz ne kadar zorlanırsa zorlansın, gece birkaç saat dinlenebildiği takdirde dengesini yeniden kurabilmektedir</Text><BeginOffset>1320</BeginOffset><EndOffset>1439</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sıcaklık sabaha dek yirmi altı derecenin altına inmeyince kalp, deriye kan pompalamak için aralıksız çalışmak zorunda kalır</Text><BeginOffset>1441</BeginOffset><EndOffset>1564</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>inmeyince</Text><BeginOffset>1489</BeginOffset><EndOffset>1498</EndOffset></Span></Conn>
    <Arg1><Span><Text>kalp, deriye kan pompalamak için aralıksız çalışmak zorunda kalır</Text><BeginOffset>1499</BeginOffset><EndOffset>1564</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sıcaklık sabaha dek yirmi altı derecenin altına inmeyince</Text><BeginOffset>1441</BeginOffset><EndOffset>1498</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1527</BeginOffset><EndOffset>1531</EndOffset></Span></Conn>
    <Arg1><Span><Text>aralıksız çalışmak zorunda kalır</Text><BeginOffset>1532</BeginOffset><EndOffset>1564</EndOffset></Span></Arg1>
    <Arg2><Span><Text>deriye kan pompalamak</Text><BeginOffset>1505</BeginOffset><EndOffset>1526</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Nitekim</Text><BeginOffset>1566</BeginOffset><EndOffset>1573</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sıcaklık sabaha dek yirmi altı derecenin altına inmeyince kalp, deriye kan pompalamak için aralıksız çalışmak zorunda kalır</Text><BeginOffset>1441</BeginOffset><EndOffset>1564</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ölümler ilk gün pek değişmemekte, art arda gelen üçüncü sıcak geceden sonra ise hızla tırmanmaktadır</Text><BeginOffset>1574</BeginOffset><EndOffset>1674</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1650</BeginOffset><EndOffset>1653</EndOffset></Span></Conn>
    <Arg1><Span><Text>ölümler ilk gün pek değişmemekte</Text><BeginOffset>1574</BeginOffset><EndOffset>1606</EndOffset></Span></Arg1>
    <Arg2><Span><Text>art arda gelen üçüncü sıcak geceden sonra</Text><BeginOffset>1608</BeginOffset><EndOffset>1649</EndOffset></Span><Span><Text>hızla tırmanmaktadır</Text><BeginOffset>1654</BeginOffset><EndOffset>1674</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>ölümler ilk gün pek değişmemekte, art arda gelen üçüncü sıcak geceden sonra ise hızla tırmanmaktadır</Text><BeginOffset>1574</BeginOffset><EndOffset>1674</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mevsimin ilk dalgası, daha hafif olsa da ağustostakilerden daha öldürücüdür</Text><BeginOffset>1676</BeginOffset><EndOffset>1751</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>olsa da</Text><BeginOffset>1709</BeginOffset><EndOffset>1716</EndOffset></Span></Conn>
    <Arg1><Span><Text>ağustostakilerden daha öldürücüdür</Text><BeginOffset>1717</BeginOffset><EndOffset>1751</EndOffset></Span></Arg1>
    <Arg2><Span><Text>daha hafif olsa</Text><BeginOffset>1698</BeginOffset><EndOffset>1713</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>zira</Text><BeginOffset>1753</BeginOffset><EndOffset>1757</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mevsimin ilk dalgası, daha hafif olsa da ağustostakilerden daha öldürücüdür</Text><BeginOffset>1676</BeginOffset><EndOffset>1751</EndOffset></Span></Arg1>
    <Arg2><Span><Text>haziranda ne insanlar sıcağa alışmış ne de kurumlar hazırlıklarını tamamlamıştır</Text><BeginOffset>1758</BeginOffset><EndOffset>1838</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ne</Text><BeginOffset>1768</BeginOffset><EndOffset>1770</EndOffset></Span><Span><Text>ne de</Text><BeginOffset>1795</BeginOffset><EndOffset>1800</EndOffset></Span></Conn>
    <Arg1><Span><Text>haziranda</Text><BeginOffset>1758</BeginOffset><EndOffset>1767</EndOffset></Span><Span><Text>insanlar sıcağa alışmış</Text><BeginOffset>1771</BeginOffset><EndOffset>1794</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kurumlar hazırlıklarını tamamlamıştır</Text><BeginOffset>1801</BeginOffset><EndOffset>1838</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Mevsimin ilk dalgası, daha hafif olsa da ağustostakilerden daha öldürücüdür; zira haziranda ne insanlar sıcağa alışmış ne de kurumlar hazırlıklarını tamamlamıştır</Text><BeginOffset>1676</BeginOffset><EndOffset>1838</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yük kentin her yerine eşit dağılmamaktadır</Text><BeginOffset>1840</BeginOffset><EndOffset>1882</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Yük kentin her yerine eşit dağılmamaktadır</Text><BeginOffset>1840</BeginOffset><EndOffset>1882</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Deniz meltemine açık, ağaçlı semtlerde ölümler yüzde altı artarken çevre yolunun gerisindeki sık yapılı mahallelerde artış yüzde otuz biri bulmaktadır</Text><BeginOffset>1884</BeginOffset><EndOffset>2034</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>artarken</Text><BeginOffset>1942</BeginOffset><EndOffset>1950</EndOffset></Span></Conn>
    <Arg1><Span><Text>çevre yolunun gerisindeki sık yapılı mahallelerde artış yüzde otuz biri bulmaktadır</Text><BeginOffset>1951</BeginOffset><EndOffset>2034</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Deniz meltemine açık, ağaçlı semtlerde ölümler yüzde altı artarken</Text><BeginOffset>1884</BeginOffset><EndOffset>1950</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>çevre yolunun gerisindeki sık yapılı mahallelerde artış yüzde otuz biri bulmaktadır</Text><BeginOffset>1951</BeginOffset><EndOffset>2034</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu mahallelerde beton yüzeyler gün boyu ısı depolayıp gece geri verir</Text><BeginOffset>2036</BeginOffset><EndOffset>2105</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>depolayıp</Text><BeginOffset>2080</BeginOffset><EndOffset>2089</EndOffset></Span></Conn>
    <Arg1><Span><Text>gece geri verir</Text><BeginOffset>2090</BeginOffset><EndOffset>2105</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gün boyu ısı depolayıp</Text><BeginOffset>2067</BeginOffset><EndOffset>2089</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Bu mahallelerde beton yüzeyler gün boyu ısı depolayıp gece geri verir</Text><BeginOffset>2036</BeginOffset><EndOffset>2105</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Konutların çoğunda çatı yalıtımı yoktur</Text><BeginOffset>2107</BeginOffset><EndOffset>2146</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Konutların çoğunda çatı yalıtımı yoktur</Text><BeginOffset>2107</BeginOffset><EndOffset>2146</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altmış daireye yerleştirdiğimiz ölçüm aygıtları, en üst katların gece yarısında sokaktan ortalama beş derece daha sıcak olduğunu ortaya koymuştur</Text><BeginOffset>2148</BeginOffset><EndOffset>2293</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>adeta</Text><BeginOffset>2307</BeginOffset><EndOffset>2312</EndOffset></Span></Conn>
    <Arg1><Span><Text>Altmış daireye yerleştirdiğimiz ölçüm aygıtları, en üst katların gece yarısında sokaktan ortalama beş derece daha sıcak olduğunu ortaya koymuştur</Text><BeginOffset>2148</BeginOffset><EndOffset>2293</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu daireler</Text><BeginOffset>2295</BeginOffset><EndOffset>2306</EndOffset></Span><Span><Text>sönmeyen birer fırına dönüşmektedir</Text><BeginOffset>2313</BeginOffset><EndOffset>2348</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Üstelik</Text><BeginOffset>2350</BeginOffset><EndOffset>2357</EndOffset></Span></Conn>
    <Arg1><Span><Text>Altmış daireye yerleştirdiğimiz ölçüm aygıtları, en üst katların gece yarısında sokaktan ortalama beş derece daha sıcak olduğunu ortaya koymuştur. Bu daireler adeta sönmeyen birer fırına dönüşmektedir</Text><BeginOffset>2148</BeginOffset><EndOffset>2348</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kiraları düşük olduğundan buralarda çoğunlukla dar gelirli emekliler oturmaktadır</Text><BeginOffset>2358</BeginOffset><EndOffset>2439</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>olduğundan</Text><BeginOffset>2373</BeginOffset><EndOffset>2383</EndOffset></Span></Conn>
    <Arg1><Span><Text>buralarda çoğunlukla dar gelirli emekliler oturmaktadır</Text><BeginOffset>2384</BeginOffset><EndOffset>2439</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kiraları düşük olduğundan</Text><BeginOffset>2358</BeginOffset><EndOffset>2383</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>kiraları düşük olduğundan buralarda çoğunlukla dar gelirli emekliler oturmaktadır</Text><BeginOffset>2358</BeginOffset><EndOffset>2439</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sayıların ardındaki davranışları anlamak amacıyla yalnız yaşayan kırk dört yaşlıyla yüz yüze görüşülmüştür</Text><BeginOffset>2441</BeginOffset><EndOffset>2547</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>amacıyla</Text><BeginOffset>2482</BeginOffset><EndOffset>2490</EndOffset></Span></Conn>
    <Arg1><Span><Text>yalnız yaşayan kırk dört yaşlıyla yüz yüze görüşülmüştür</Text><BeginOffset>2491</BeginOffset><EndOffset>2547</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sayıların ardındaki davranışları anlamak</Text><BeginOffset>2441</BeginOffset><EndOffset>2481</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sayıların ardındaki davranışları anlamak amacıyla yalnız yaşayan kırk dört yaşlıyla yüz yüze görüşülmüştür</Text><BeginOffset>2441</BeginOffset><EndOffset>2547</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Katılımcıların hemen hepsi televizyondaki uyarıları duymuştur</Text><BeginOffset>2549</BeginOffset><EndOffset>2610</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Gene de</Text><BeginOffset>2612</BeginOffset><EndOffset>2619</EndOffset></Span></Conn>
    <Arg1><Span><Text>Katılımcıların hemen hepsi televizyondaki uyarıları duymuştur</Text><BeginOffset>2549</BeginOffset><EndOffset>2610</EndOffset></Span></Arg1>
    <Arg2><Span><Text>pek azı bunları üzerine alınmıştır</Text><BeginOffset>2620</BeginOffset><EndOffset>2654</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>pek azı bunları üzerine alınmıştır</Text><BeginOffset>2620</BeginOffset><EndOffset>2654</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Seksen üç yaşındaki bir kadın, uyarıların "ihtiyarlar için" yapıldığını söylemiştir</Text><BeginOffset>2656</BeginOffset><EndOffset>2739</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>pek azı bunları üzerine alınmıştır. Seksen üç yaşındaki bir kadın, uyarıların "ihtiyarlar için" yapıldığını söylemiştir</Text><BeginOffset>2620</BeginOffset><EndOffset>2739</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kliması olanlar faturadan çekindikleri için aygıtı ya hiç açmamakta ya da yalnızca konuk geldiğinde çalıştırmaktadır</Text><BeginOffset>2741</BeginOffset><EndOffset>2857</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2780</BeginOffset><EndOffset>2784</EndOffset></Span></Conn>
    <Arg1><Span><Text>aygıtı ya hiç açmamakta ya da yalnızca konuk geldiğinde çalıştırmaktadır</Text><BeginOffset>2785</BeginOffset><EndOffset>2857</EndOffset></Span></Arg1>
    <Arg2><Span><Text>faturadan çekindikleri</Text><BeginOffset>2757</BeginOffset><EndOffset>2779</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya</Text><BeginOffset>2792</BeginOffset><EndOffset>2794</EndOffset></Span><Span><Text>ya da</Text><BeginOffset>2809</BeginOffset><EndOffset>2814</EndOffset></Span></Conn>
    <Arg1><Span><Text>aygıtı</Text><BeginOffset>2785</BeginOffset><EndOffset>2791</EndOffset></Span><Span><Text>hiç açmamakta</Text><BeginOffset>2795</BeginOffset><EndOffset>2808</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yalnızca konuk geldiğinde çalıştırmaktadır</Text><BeginOffset>2815</BeginOffset><EndOffset>2857</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>geldiğinde</Text><BeginOffset>2830</BeginOffset><EndOffset>2840</EndOffset></Span></Conn>
    <Arg1><Span><Text>çalıştırmaktadır</Text><BeginOffset>2841</BeginOffset><EndOffset>2857</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ya da yalnızca konuk geldiğinde</Text><BeginOffset>2809</BeginOffset><EndOffset>2840</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Kliması olanlar faturadan çekindikleri için aygıtı ya hiç açmamakta ya da yalnızca konuk geldiğinde çalıştırmaktadır</Text><BeginOffset>2741</BeginOffset><EndOffset>2857</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazıları gece tuvalete kalkmamak için akşamları su içmeyi bırakmaktadır</Text><BeginOffset>2859</BeginOffset><EndOffset>2930</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2892</BeginOffset><EndOffset>2896</EndOffset></Span></Conn>
    <Arg1><Span><Text>akşamları su içmeyi bırakmaktadır</Text><BeginOffset>2897</BeginOffset><EndOffset>2930</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gece tuvalete kalkmamak</Text><BeginOffset>2868</BeginOffset><EndOffset>2891</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Kısacası</Text><BeginOffset>2932</BeginOffset><EndOffset>2940</EndOffset></Span></Conn>
    <Arg1><Span><Text>Katılımcıların hemen hepsi televizyondaki uyarıları duymuştur. Gene de pek azı bunları üzerine alınmıştır. Seksen üç yaşındaki bir kadın, uyarıların "ihtiyarlar için" yapıldığını söylemiştir. Kliması olanlar faturadan çekindikleri için aygıtı ya hiç açmamakta ya da yalnızca konuk geldiğinde çalıştırmaktadır. Bazıları gece tuvalete kalkmamak için akşamları su içmeyi bırakmaktadır</Text><BeginOffset>2549</BeginOffset><EndOffset>2930</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sorun bilgi eksikliğine indirgenemez</Text><BeginOffset>2941</BeginOffset><EndOffset>2977</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>sorun bilgi eksikliğine indirgenemez</Text><BeginOffset>2941</BeginOffset><EndOffset>2977</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sıcağın, birkaç hafta içinde nasılsa ölecek kişilerin ölümünü öne çekmekten başka bir etkisi olmadığı zaman zaman ileri sürülmektedir</Text><BeginOffset>2979</BeginOffset><EndOffset>3112</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Exception: Arg2-as-excpt" type="EXPLICIT">
    <Conn><Span><Text>başka</Text><BeginOffset>3055</BeginOffset><EndOffset>3060</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir etkisi olmadığı zaman zaman ileri sürülmektedir</Text><BeginOffset>3061</BeginOffset><EndOffset>3112</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birkaç hafta içinde nasılsa ölecek kişilerin ölümünü öne çekmekten</Text><BeginOffset>2988</BeginOffset><EndOffset>3054</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Sıcağın, birkaç hafta içinde nasılsa ölecek kişilerin ölümünü öne çekmekten başka bir etkisi olmadığı zaman zaman ileri sürülmektedir</Text><BeginOffset>2979</BeginOffset><EndOffset>3112</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu görüş doğru olsaydı dalgayı izleyen haftalarda ölümlerin aynı ölçüde azalması gerekirdi</Text><BeginOffset>3114</BeginOffset><EndOffset>3204</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olsaydı</Text><BeginOffset>3129</BeginOffset><EndOffset>3136</EndOffset></Span></Conn>
    <Arg1><Span><Text>dalgayı izleyen haftalarda ölümlerin aynı ölçüde azalması gerekirdi</Text><BeginOffset>3137</BeginOffset><EndOffset>3204</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu görüş doğru olsaydı</Text><BeginOffset>3114</BeginOffset><EndOffset>3136</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ancak">
    <Conn/>
    <Arg1><Span><Text>Bu görüş doğru olsaydı dalgayı izleyen haftalarda ölümlerin aynı ölçüde azalması gerekirdi</Text><BeginOffset>3114</BeginOffset><EndOffset>3204</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Verilerimizde böyle bir düşüş gözlenmekle beraber bu, fazlalığın ancak beşte birini karşılamaktadır</Text><BeginOffset>3206</BeginOffset><EndOffset>3305</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>beraber</Text><BeginOffset>3248</BeginOffset><EndOffset>3255</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu, fazlalığın ancak beşte birini karşılamaktadır</Text><BeginOffset>3256</BeginOffset><EndOffset>3305</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Verilerimizde böyle bir düşüş gözlenmekle</Text><BeginOffset>3206</BeginOffset><EndOffset>3247</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause+Belief: Result+Belief" type="ALTLEX">
    <Conn><Span><Text>Demek ki</Text><BeginOffset>3307</BeginOffset><EndOffset>3315</EndOffset></Span></Conn>
    <Arg1><Span><Text>Verilerimizde böyle bir düşüş gözlenmekle beraber bu, fazlalığın ancak beşte birini karşılamaktadır</Text><BeginOffset>3206</BeginOffset><EndOffset>3305</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yaşamını yitirenlerin çoğunun önünde aylar, belki yıllar vardı</Text><BeginOffset>3316</BeginOffset><EndOffset>3378</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Demek ki yaşamını yitirenlerin çoğunun önünde aylar, belki yıllar vardı</Text><BeginOffset>3307</BeginOffset><EndOffset>3378</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çalışmanın başlıca sınırlılığı adres bilgisinden kaynaklanmaktadır</Text><BeginOffset>3380</BeginOffset><EndOffset>3446</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Çalışmanın başlıca sınırlılığı adres bilgisinden kaynaklanmaktadır</Text><BeginOffset>3380</BeginOffset><EndOffset>3446</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kayıtlarda kişinin resmî ikametgâhı yer alır</Text><BeginOffset>3448</BeginOffset><EndOffset>3492</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Kayıtlarda kişinin resmî ikametgâhı yer alır</Text><BeginOffset>3448</BeginOffset><EndOffset>3492</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yazı yaylada ya da çocuklarının yanında geçirenler bu yolla ayırt edilememektedir</Text><BeginOffset>3494</BeginOffset><EndOffset>3575</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>3595</BeginOffset><EndOffset>3597</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yazı yaylada ya da çocuklarının yanında geçirenler bu yolla ayırt edilememektedir</Text><BeginOffset>3494</BeginOffset><EndOffset>3575</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mevsimlik işçiler</Text><BeginOffset>3577</BeginOffset><EndOffset>3594</EndOffset></Span><Span><Text>kayıtların büyük ölçüde dışındadır</Text><BeginOffset>3598</BeginOffset><EndOffset>3632</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Mevsimlik işçiler de kayıtların büyük ölçüde dışındadır</Text><BeginOffset>3577</BeginOffset><EndOffset>3632</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Alınabilecek önlemler görece ucuzdur</Text><BeginOffset>3634</BeginOffset><EndOffset>3670</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Bir kez</Text><BeginOffset>3672</BeginOffset><EndOffset>3679</EndOffset></Span></Conn>
    <Arg1><Span><Text>Alınabilecek önlemler görece ucuzdur</Text><BeginOffset>3634</BeginOffset><EndOffset>3670</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aile hekimleri hangi hastalarının yalnız yaşadığını bilmektedir ve bu kişilere her gün telefonla ulaşılması yeni bir örgütlenme gerektirmez</Text><BeginOffset>3681</BeginOffset><EndOffset>3820</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3745</BeginOffset><EndOffset>3747</EndOffset></Span></Conn>
    <Arg1><Span><Text>aile hekimleri hangi hastalarının yalnız yaşadığını bilmektedir</Text><BeginOffset>3681</BeginOffset><EndOffset>3744</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu kişilere her gün telefonla ulaşılması yeni bir örgütlenme gerektirmez</Text><BeginOffset>3748</BeginOffset><EndOffset>3820</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>3853</BeginOffset><EndOffset>3855</EndOffset></Span></Conn>
    <Arg1><Span><Text>aile hekimleri hangi hastalarının yalnız yaşadığını bilmektedir ve bu kişilere her gün telefonla ulaşılması yeni bir örgütlenme gerektirmez</Text><BeginOffset>3681</BeginOffset><EndOffset>3820</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çatıların açık renge boyanması</Text><BeginOffset>3822</BeginOffset><EndOffset>3852</EndOffset></Span><Span><Text>kısa sürede sonuç veren bir uygulamadır</Text><BeginOffset>3856</BeginOffset><EndOffset>3895</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Çatıların açık renge boyanması da kısa sürede sonuç veren bir uygulamadır</Text><BeginOffset>3822</BeginOffset><EndOffset>3895</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ağaçlandırma sadece sokakları serinletmekle kalmaz, aynı zamanda yaşlıların evden çıkıp komşularıyla karşılaşmasını kolaylaştırır</Text><BeginOffset>3897</BeginOffset><EndOffset>4026</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>sadece</Text><BeginOffset>3910</BeginOffset><EndOffset>3916</EndOffset></Span><Span><Text>kalmaz</Text><BeginOffset>3941</BeginOffset><EndOffset>3947</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ağaçlandırma</Text><BeginOffset>3897</BeginOffset><EndOffset>3909</EndOffset></Span><Span><Text>sokakları serinletmekle</Text><BeginOffset>3917</BeginOffset><EndOffset>3940</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yaşlıların evden çıkıp komşularıyla karşılaşmasını kolaylaştırır</Text><BeginOffset>3962</BeginOffset><EndOffset>4026</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>aynı zamanda</Text><BeginOffset>3949</BeginOffset><EndOffset>3961</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ağaçlandırma sadece sokakları serinletmekle kalmaz</Text><BeginOffset>3897</BeginOffset><EndOffset>3947</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yaşlıların evden çıkıp komşularıyla karşılaşmasını kolaylaştırır</Text><BeginOffset>3962</BeginOffset><EndOffset>4026</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çıkıp</Text><BeginOffset>3979</BeginOffset><EndOffset>3984</EndOffset></Span></Conn>
    <Arg1><Span><Text>komşularıyla karşılaşmasını kolaylaştırır</Text><BeginOffset>3985</BeginOffset><EndOffset>4026</EndOffset></Span></Arg1>
    <Arg2><Span><Text>evden çıkıp</Text><BeginOffset>3973</BeginOffset><EndOffset>3984</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Öte yandan</Text><BeginOffset>4028</BeginOffset><EndOffset>4038</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ağaçlandırma sadece sokakları serinletmekle kalmaz, aynı zamanda yaşlıların evden çıkıp komşularıyla karşılaşmasını kolaylaştırır</Text><BeginOffset>3897</BeginOffset><EndOffset>4026</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bugün dikilen bir fidanın gölge vermesi on beş yılı bulacaktır</Text><BeginOffset>4039</BeginOffset><EndOffset>4101</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Synchronous" type="ALTLEX">
    <Conn><Span><Text>Aynı sürede</Text><BeginOffset>4103</BeginOffset><EndOffset>4114</EndOffset></Span></Conn>
    <Arg1><Span><Text>bugün dikilen bir fidanın gölge vermesi on beş yılı bulacaktır</Text><BeginOffset>4039</BeginOffset><EndOffset>4101</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kentteki yaşlı nüfusun iki katına çıkması beklenmektedir</Text><BeginOffset>4115</BeginOffset><EndOffset>4171</EndOffset></Span></Arg2>
  </Relation>
</Document>
