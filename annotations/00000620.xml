<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çıkarken</Text><BeginOffset>54</BeginOffset><EndOffset>62</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu kabloyu düzgünce sarıp cebime koydum</Text><BeginOffset>63</BeginOffset><EndOffset>102</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu sabah otelden çıkarken</Text><BeginOffset>37</BeginOffset><EndOffset>62</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>sarıp</Text><BeginOffset>83</BeginOffset><EndOffset>88</EndOffset></Span></Conn>
    <Arg1><Span><Text>cebime koydum</Text><BeginOffset>89</BeginOffset><EndOffset>102</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu kabloyu düzgünce sarıp</Text><BeginOffset>63</BeginOffset><EndOffset>88</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="ALTLEX">
    <Conn><Span><Text>O zamandan beri</Text><BeginOffset>104</BeginOffset><EndOffset>119</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu sabah otelden çıkarken bu kabloyu düzgünce sarıp cebime koydum</Text><BeginOffset>37</BeginOffset><EndOffset>102</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ona hiç dokunmadım</Text><BeginOffset>120</BeginOffset><EndOffset>138</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>140</BeginOffset><EndOffset>142</EndOffset></Span></Conn>
    <Arg1><Span><Text>O zamandan beri ona hiç dokunmadım</Text><BeginOffset>104</BeginOffset><EndOffset>138</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şimdi şuna bir bakın</Text><BeginOffset>143</BeginOffset><EndOffset>163</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ve şimdi şuna bir bakın</Text><BeginOffset>140</BeginOffset><EndOffset>163</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çoğunuz bunun, evrenin size karşı kişisel bir garezi olduğunu düşünüyorsunuz</Text><BeginOffset>165</BeginOffset><EndOffset>241</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çoğunuz bunun, evrenin size karşı kişisel bir garezi olduğunu düşünüyorsunuz</Text><BeginOffset>165</BeginOffset><EndOffset>241</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bir matematikçiyim ve size iyi bir haberim var</Text><BeginOffset>243</BeginOffset><EndOffset>293</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>266</BeginOffset><EndOffset>268</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bir matematikçiyim</Text><BeginOffset>243</BeginOffset><EndOffset>265</EndOffset></Span></Arg1>
    <Arg2><Span><Text>size iyi bir haberim var</Text><BeginOffset>269</BeginOffset><EndOffset>293</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve size iyi bir haberim var</Text><BeginOffset>266</BeginOffset><EndOffset>293</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu kişisel değil</Text><BeginOffset>295</BeginOffset><EndOffset>311</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu kişisel değil</Text><BeginOffset>295</BeginOffset><EndOffset>311</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir ipin düzgün durmasının sadece birkaç yolu vardır, ama karışık durmasının milyarlarca yolu vardır</Text><BeginOffset>313</BeginOffset><EndOffset>413</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>367</BeginOffset><EndOffset>370</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir ipin düzgün durmasının sadece birkaç yolu vardır</Text><BeginOffset>313</BeginOffset><EndOffset>365</EndOffset></Span></Arg1>
    <Arg2><Span><Text>karışık durmasının milyarlarca yolu vardır</Text><BeginOffset>371</BeginOffset><EndOffset>413</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir ipin düzgün durmasının sadece birkaç yolu vardır, ama karışık durmasının milyarlarca yolu vardır</Text><BeginOffset>313</BeginOffset><EndOffset>413</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cebiniz, her adımınızda bu olasılıklar arasında zar atan küçük bir kumarhanedir</Text><BeginOffset>415</BeginOffset><EndOffset>494</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Cebiniz, her adımınızda bu olasılıklar arasında zar atan küçük bir kumarhanedir</Text><BeginOffset>415</BeginOffset><EndOffset>494</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeterince uzun yürürseniz, kasa her zaman kazanır</Text><BeginOffset>496</BeginOffset><EndOffset>545</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yürürseniz</Text><BeginOffset>511</BeginOffset><EndOffset>521</EndOffset></Span></Conn>
    <Arg1><Span><Text>kasa her zaman kazanır</Text><BeginOffset>523</BeginOffset><EndOffset>545</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeterince uzun yürürseniz</Text><BeginOffset>496</BeginOffset><EndOffset>521</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yeterince uzun yürürseniz, kasa her zaman kazanır</Text><BeginOffset>496</BeginOffset><EndOffset>545</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim çalıştığım alanın adı düğüm teorisidir ve evet, bunun için bana maaş ödüyorlar</Text><BeginOffset>547</BeginOffset><EndOffset>631</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>592</BeginOffset><EndOffset>594</EndOffset></Span></Conn>
    <Arg1><Span><Text>Benim çalıştığım alanın adı düğüm teorisidir</Text><BeginOffset>547</BeginOffset><EndOffset>591</EndOffset></Span></Arg1>
    <Arg2><Span><Text>evet, bunun için bana maaş ödüyorlar</Text><BeginOffset>595</BeginOffset><EndOffset>631</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Benim çalıştığım alanın adı düğüm teorisidir ve evet, bunun için bana maaş ödüyorlar</Text><BeginOffset>547</BeginOffset><EndOffset>631</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim düğümlerimiz denizcilerin ve dağcıların ve cerrahların düğümlerinden küçük bir ayrıntıyla ayrılmaktadır</Text><BeginOffset>633</BeginOffset><EndOffset>742</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bizim düğümlerimiz denizcilerin ve dağcıların ve cerrahların düğümlerinden küçük bir ayrıntıyla ayrılmaktadır</Text><BeginOffset>633</BeginOffset><EndOffset>742</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz düğümü attıktan sonra ipin iki ucunu birbirine yapıştırırız</Text><BeginOffset>744</BeginOffset><EndOffset>807</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>764</BeginOffset><EndOffset>769</EndOffset></Span></Conn>
    <Arg1><Span><Text>ipin iki ucunu birbirine yapıştırırız</Text><BeginOffset>770</BeginOffset><EndOffset>807</EndOffset></Span></Arg1>
    <Arg2><Span><Text>düğümü attıktan</Text><BeginOffset>748</BeginOffset><EndOffset>763</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylece</Text><BeginOffset>809</BeginOffset><EndOffset>816</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz düğümü attıktan sonra ipin iki ucunu birbirine yapıştırırız</Text><BeginOffset>744</BeginOffset><EndOffset>807</EndOffset></Span></Arg1>
    <Arg2><Span><Text>düğüm hiçbir yere kaçamaz</Text><BeginOffset>817</BeginOffset><EndOffset>842</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Böylece düğüm hiçbir yere kaçamaz</Text><BeginOffset>809</BeginOffset><EndOffset>842</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekranın solunda, mümkün olan en sıkıcı örneği, düz bir halkayı görüyorsunuz</Text><BeginOffset>844</BeginOffset><EndOffset>919</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ekranın solunda, mümkün olan en sıkıcı örneği, düz bir halkayı görüyorsunuz</Text><BeginOffset>844</BeginOffset><EndOffset>919</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onun yanındaki, kendi üzerinden üç kez geçen şekle yonca diyoruz</Text><BeginOffset>921</BeginOffset><EndOffset>985</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Onun yanındaki, kendi üzerinden üç kez geçen şekle yonca diyoruz</Text><BeginOffset>921</BeginOffset><EndOffset>985</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu istediğiniz kadar çekebilir, bükebilir veya gerebilirsiniz; makas kullanmadan onu asla bir halkaya çeviremezsiniz</Text><BeginOffset>987</BeginOffset><EndOffset>1104</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>1030</BeginOffset><EndOffset>1034</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onu istediğiniz kadar çekebilir, bükebilir</Text><BeginOffset>987</BeginOffset><EndOffset>1029</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gerebilirsiniz</Text><BeginOffset>1035</BeginOffset><EndOffset>1049</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Onu istediğiniz kadar çekebilir, bükebilir veya gerebilirsiniz</Text><BeginOffset>987</BeginOffset><EndOffset>1049</EndOffset></Span></Arg1>
    <Arg2><Span><Text>makas kullanmadan onu asla bir halkaya çeviremezsiniz</Text><BeginOffset>1051</BeginOffset><EndOffset>1104</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>kullanmadan</Text><BeginOffset>1057</BeginOffset><EndOffset>1068</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu asla bir halkaya çeviremezsiniz</Text><BeginOffset>1069</BeginOffset><EndOffset>1104</EndOffset></Span></Arg1>
    <Arg2><Span><Text>makas kullanmadan</Text><BeginOffset>1051</BeginOffset><EndOffset>1068</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1151</BeginOffset><EndOffset>1154</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onun yanındaki, kendi üzerinden üç kez geçen şekle yonca diyoruz. Onu istediğiniz kadar çekebilir, bükebilir veya gerebilirsiniz; makas kullanmadan onu asla bir halkaya çeviremezsiniz</Text><BeginOffset>921</BeginOffset><EndOffset>1104</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağdaki, bir tabak erişteye benzeyen canavar</Text><BeginOffset>1106</BeginOffset><EndOffset>1150</EndOffset></Span><Span><Text>aslında hiç düğümlü değildir</Text><BeginOffset>1155</BeginOffset><EndOffset>1183</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sağdaki, bir tabak erişteye benzeyen canavar ise aslında hiç düğümlü değildir</Text><BeginOffset>1106</BeginOffset><EndOffset>1183</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doğru yerinden tutup sallarsanız açılır</Text><BeginOffset>1185</BeginOffset><EndOffset>1224</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>tutup</Text><BeginOffset>1200</BeginOffset><EndOffset>1205</EndOffset></Span></Conn>
    <Arg1><Span><Text>sallarsanız</Text><BeginOffset>1206</BeginOffset><EndOffset>1217</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doğru yerinden tutup</Text><BeginOffset>1185</BeginOffset><EndOffset>1205</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>sallarsanız</Text><BeginOffset>1206</BeginOffset><EndOffset>1217</EndOffset></Span></Conn>
    <Arg1><Span><Text>açılır</Text><BeginOffset>1218</BeginOffset><EndOffset>1224</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doğru yerinden tutup sallarsanız</Text><BeginOffset>1185</BeginOffset><EndOffset>1217</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct; Expansion: Level-of-detail: Arg1-as-detail" type="ALTLEX">
    <Conn><Span><Text>İşte</Text><BeginOffset>1226</BeginOffset><EndOffset>1230</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sağdaki, bir tabak erişteye benzeyen canavar ise aslında hiç düğümlü değildir. Doğru yerinden tutup sallarsanız açılır</Text><BeginOffset>1106</BeginOffset><EndOffset>1224</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün alanın temel sorusu budur: iki karmakarışık resmin aynı düğüm olup olmadığı</Text><BeginOffset>1231</BeginOffset><EndOffset>1312</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İşte bütün alanın temel sorusu budur: iki karmakarışık resmin aynı düğüm olup olmadığı</Text><BeginOffset>1226</BeginOffset><EndOffset>1312</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu neden zor</Text><BeginOffset>1314</BeginOffset><EndOffset>1326</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>1317</BeginOffset><EndOffset>1322</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir şeyi başaramamanız, onun imkansız olduğunu kanıtlamaz</Text><BeginOffset>1328</BeginOffset><EndOffset>1385</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu neden zor</Text><BeginOffset>1314</BeginOffset><EndOffset>1326</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir şeyi başaramamanız, onun imkansız olduğunu kanıtlamaz</Text><BeginOffset>1328</BeginOffset><EndOffset>1385</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belki de sadece yeterince sabırlı değildiniz</Text><BeginOffset>1387</BeginOffset><EndOffset>1431</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu nedenle</Text><BeginOffset>1433</BeginOffset><EndOffset>1443</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir şeyi başaramamanız, onun imkansız olduğunu kanıtlamaz. Belki de sadece yeterince sabırlı değildiniz</Text><BeginOffset>1328</BeginOffset><EndOffset>1431</EndOffset></Span></Arg1>
    <Arg2><Span><Text>matematikçiler, ip ne kadar hareket ederse etsin değişmeyen özellikler, bir tür parmak izi ararlar</Text><BeginOffset>1444</BeginOffset><EndOffset>1542</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu nedenle matematikçiler, ip ne kadar hareket ederse etsin değişmeyen özellikler, bir tür parmak izi ararlar</Text><BeginOffset>1433</BeginOffset><EndOffset>1542</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunların en basitini bir anaokulu öğrencisi bile kullanabilir</Text><BeginOffset>1544</BeginOffset><EndOffset>1605</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunların en basitini bir anaokulu öğrencisi bile kullanabilir</Text><BeginOffset>1544</BeginOffset><EndOffset>1605</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç boya kalemi alıyorsunuz ve resimdeki her parçayı, her kavşakta üç rengin de buluşacağı şekilde boyamaya çalışıyorsunuz</Text><BeginOffset>1607</BeginOffset><EndOffset>1728</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1634</BeginOffset><EndOffset>1636</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üç boya kalemi alıyorsunuz</Text><BeginOffset>1607</BeginOffset><EndOffset>1633</EndOffset></Span></Arg1>
    <Arg2><Span><Text>resimdeki her parçayı, her kavşakta üç rengin de buluşacağı şekilde boyamaya çalışıyorsunuz</Text><BeginOffset>1637</BeginOffset><EndOffset>1728</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Üç boya kalemi alıyorsunuz ve resimdeki her parçayı, her kavşakta üç rengin de buluşacağı şekilde boyamaya çalışıyorsunuz</Text><BeginOffset>1607</BeginOffset><EndOffset>1728</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yoncada bu işe yarıyor</Text><BeginOffset>1730</BeginOffset><EndOffset>1752</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1762</BeginOffset><EndOffset>1765</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yoncada bu işe yarıyor</Text><BeginOffset>1730</BeginOffset><EndOffset>1752</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Halkada</Text><BeginOffset>1754</BeginOffset><EndOffset>1761</EndOffset></Span><Span><Text>ikinci kalemi kullanacak bir yer bile bulamıyorsunuz</Text><BeginOffset>1766</BeginOffset><EndOffset>1818</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="ALTLEX">
    <Conn><Span><Text>Demek ki</Text><BeginOffset>1820</BeginOffset><EndOffset>1828</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yoncada bu işe yarıyor. Halkada ise ikinci kalemi kullanacak bir yer bile bulamıyorsunuz</Text><BeginOffset>1730</BeginOffset><EndOffset>1818</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunlar gerçekten farklı nesneler</Text><BeginOffset>1829</BeginOffset><EndOffset>1861</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Demek ki bunlar gerçekten farklı nesneler</Text><BeginOffset>1820</BeginOffset><EndOffset>1861</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Az önce sonsuz sayıda olası hareket hakkında kesin bir şeyi, üç pastel boya kullanarak kanıtladık</Text><BeginOffset>1863</BeginOffset><EndOffset>1960</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>kullanarak</Text><BeginOffset>1939</BeginOffset><EndOffset>1949</EndOffset></Span></Conn>
    <Arg1><Span><Text>kanıtladık</Text><BeginOffset>1950</BeginOffset><EndOffset>1960</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Az önce sonsuz sayıda olası hareket hakkında kesin bir şeyi, üç pastel boya kullanarak</Text><BeginOffset>1863</BeginOffset><EndOffset>1949</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Az önce sonsuz sayıda olası hareket hakkında kesin bir şeyi, üç pastel boya kullanarak kanıtladık</Text><BeginOffset>1863</BeginOffset><EndOffset>1960</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu on dokuz yaşımda ilk kez gördüğümde hukuk fakültesini bıraktım</Text><BeginOffset>1962</BeginOffset><EndOffset>2029</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gördüğümde</Text><BeginOffset>1992</BeginOffset><EndOffset>2002</EndOffset></Span></Conn>
    <Arg1><Span><Text>hukuk fakültesini bıraktım</Text><BeginOffset>2003</BeginOffset><EndOffset>2029</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu on dokuz yaşımda ilk kez gördüğümde</Text><BeginOffset>1962</BeginOffset><EndOffset>2002</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunu on dokuz yaşımda ilk kez gördüğümde hukuk fakültesini bıraktım</Text><BeginOffset>1962</BeginOffset><EndOffset>2029</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annem hâlâ o boya kalemlerini suçluyor</Text><BeginOffset>2031</BeginOffset><EndOffset>2069</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Annem hâlâ o boya kalemlerini suçluyor</Text><BeginOffset>2031</BeginOffset><EndOffset>2069</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu konunun tarihi, muhteşem bir hatayla başlamaktadır</Text><BeginOffset>2084</BeginOffset><EndOffset>2137</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu konunun tarihi, muhteşem bir hatayla başlamaktadır</Text><BeginOffset>2084</BeginOffset><EndOffset>2137</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On dokuzuncu yüzyılda bazı fizikçiler, atomların uzayı dolduran görünmez bir sıvıdaki küçük düğümler olduğuna inanıyorlardı</Text><BeginOffset>2139</BeginOffset><EndOffset>2262</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>On dokuzuncu yüzyılda bazı fizikçiler, atomların uzayı dolduran görünmez bir sıvıdaki küçük düğümler olduğuna inanıyorlardı</Text><BeginOffset>2139</BeginOffset><EndOffset>2262</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her element farklı bir düğüm olacaktı</Text><BeginOffset>2264</BeginOffset><EndOffset>2301</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>2303</BeginOffset><EndOffset>2312</EndOffset></Span></Conn>
    <Arg1><Span><Text>On dokuzuncu yüzyılda bazı fizikçiler, atomların uzayı dolduran görünmez bir sıvıdaki küçük düğümler olduğuna inanıyorlardı. Her element farklı bir düğüm olacaktı</Text><BeginOffset>2139</BeginOffset><EndOffset>2301</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birkaç sabırlı insan, bütün olası düğümlerin bir tablosunu elle çizmek için yıllarını verdi</Text><BeginOffset>2313</BeginOffset><EndOffset>2404</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2384</BeginOffset><EndOffset>2388</EndOffset></Span></Conn>
    <Arg1><Span><Text>yıllarını verdi</Text><BeginOffset>2389</BeginOffset><EndOffset>2404</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün olası düğümlerin bir tablosunu elle çizmek</Text><BeginOffset>2335</BeginOffset><EndOffset>2383</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden birkaç sabırlı insan, bütün olası düğümlerin bir tablosunu elle çizmek için yıllarını verdi</Text><BeginOffset>2303</BeginOffset><EndOffset>2404</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu slayt o tablolardan bir sayfadır</Text><BeginOffset>2406</BeginOffset><EndOffset>2441</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>2443</BeginOffset><EndOffset>2448</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu yüzden birkaç sabırlı insan, bütün olası düğümlerin bir tablosunu elle çizmek için yıllarını verdi</Text><BeginOffset>2303</BeginOffset><EndOffset>2404</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o sıvının var olmadığı anlaşıldı ve fizikçiler omuz silkip başka şeylere geçtiler</Text><BeginOffset>2449</BeginOffset><EndOffset>2530</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2482</BeginOffset><EndOffset>2484</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonra o sıvının var olmadığı anlaşıldı</Text><BeginOffset>2443</BeginOffset><EndOffset>2481</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fizikçiler omuz silkip başka şeylere geçtiler</Text><BeginOffset>2485</BeginOffset><EndOffset>2530</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>silkip</Text><BeginOffset>2501</BeginOffset><EndOffset>2507</EndOffset></Span></Conn>
    <Arg1><Span><Text>başka şeylere geçtiler</Text><BeginOffset>2508</BeginOffset><EndOffset>2530</EndOffset></Span></Arg1>
    <Arg2><Span><Text>omuz silkip</Text><BeginOffset>2496</BeginOffset><EndOffset>2507</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2532</BeginOffset><EndOffset>2535</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve fizikçiler omuz silkip başka şeylere geçtiler</Text><BeginOffset>2482</BeginOffset><EndOffset>2530</EndOffset></Span></Arg1>
    <Arg2><Span><Text>matematikçiler kaldılar</Text><BeginOffset>2536</BeginOffset><EndOffset>2559</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ama matematikçiler kaldılar</Text><BeginOffset>2532</BeginOffset><EndOffset>2559</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaklaşık yüz yıl boyunca, hiç kimseye en ufak bir faydası olmayan ve olması da beklenmeyen bir konu üzerinde, sırf güzel olduğu için çalıştılar</Text><BeginOffset>2561</BeginOffset><EndOffset>2704</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2627</BeginOffset><EndOffset>2629</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yaklaşık yüz yıl boyunca, hiç kimseye en ufak bir faydası olmayan</Text><BeginOffset>2561</BeginOffset><EndOffset>2626</EndOffset></Span></Arg1>
    <Arg2><Span><Text>olması da beklenmeyen bir konu üzerinde, sırf güzel olduğu için</Text><BeginOffset>2630</BeginOffset><EndOffset>2693</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2689</BeginOffset><EndOffset>2693</EndOffset></Span></Conn>
    <Arg1><Span><Text>çalıştılar</Text><BeginOffset>2694</BeginOffset><EndOffset>2704</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve olması da beklenmeyen bir konu üzerinde, sırf güzel olduğu</Text><BeginOffset>2627</BeginOffset><EndOffset>2688</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yaklaşık yüz yıl boyunca, hiç kimseye en ufak bir faydası olmayan ve olması da beklenmeyen bir konu üzerinde, sırf güzel olduğu için çalıştılar</Text><BeginOffset>2561</BeginOffset><EndOffset>2704</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi size son bir fotoğraf göstereceğim</Text><BeginOffset>2706</BeginOffset><EndOffset>2746</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Şimdi size son bir fotoğraf göstereceğim</Text><BeginOffset>2706</BeginOffset><EndOffset>2746</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu da bir yonca, fakat bu kez bir elektron mikroskobuyla çekilmiş</Text><BeginOffset>2748</BeginOffset><EndOffset>2813</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>2765</BeginOffset><EndOffset>2770</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu da bir yonca</Text><BeginOffset>2748</BeginOffset><EndOffset>2763</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu kez bir elektron mikroskobuyla çekilmiş</Text><BeginOffset>2771</BeginOffset><EndOffset>2813</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu da bir yonca, fakat bu kez bir elektron mikroskobuyla çekilmiş</Text><BeginOffset>2748</BeginOffset><EndOffset>2813</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Baktığınız şey bir DNA molekülüdür</Text><BeginOffset>2815</BeginOffset><EndOffset>2849</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Baktığınız şey bir DNA molekülüdür</Text><BeginOffset>2815</BeginOffset><EndOffset>2849</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hücrelerinizin her biri, gözle görülemeyecek kadar küçük bir cebin içinde iki metre uzunluğunda bir kablo taşımaktadır</Text><BeginOffset>2851</BeginOffset><EndOffset>2969</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>2971</BeginOffset><EndOffset>2975</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hücrelerinizin her biri, gözle görülemeyecek kadar küçük bir cebin içinde iki metre uzunluğunda bir kablo taşımaktadır</Text><BeginOffset>2851</BeginOffset><EndOffset>2969</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sizin kulaklık probleminizin aynısına, çok daha kötü bir ölçekte sahiptir</Text><BeginOffset>2976</BeginOffset><EndOffset>3049</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3051</BeginOffset><EndOffset>3053</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yani sizin kulaklık probleminizin aynısına, çok daha kötü bir ölçekte sahiptir</Text><BeginOffset>2971</BeginOffset><EndOffset>3049</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer hücre bölünürken o kablo düğümlü kalırsa, hücre ölür</Text><BeginOffset>3054</BeginOffset><EndOffset>3111</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>bölünürken</Text><BeginOffset>3065</BeginOffset><EndOffset>3075</EndOffset></Span></Conn>
    <Arg1><Span><Text>o kablo düğümlü kalırsa</Text><BeginOffset>3076</BeginOffset><EndOffset>3099</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve eğer hücre bölünürken</Text><BeginOffset>3051</BeginOffset><EndOffset>3075</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kalırsa</Text><BeginOffset>3092</BeginOffset><EndOffset>3099</EndOffset></Span></Conn>
    <Arg1><Span><Text>hücre ölür</Text><BeginOffset>3101</BeginOffset><EndOffset>3111</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve eğer hücre bölünürken o kablo düğümlü kalırsa</Text><BeginOffset>3051</BeginOffset><EndOffset>3099</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ve eğer hücre bölünürken o kablo düğümlü kalırsa, hücre ölür</Text><BeginOffset>3051</BeginOffset><EndOffset>3111</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doğanın bu probleme milyarlarca yıl önce bulduğu çözüm hile yapmaktır</Text><BeginOffset>3113</BeginOffset><EndOffset>3182</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Doğanın bu probleme milyarlarca yıl önce bulduğu çözüm hile yapmaktır</Text><BeginOffset>3113</BeginOffset><EndOffset>3182</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İpi kesen, diğer ipi aradan geçiren ve kesiği yeniden yapıştıran özel enzimlerimiz vardır</Text><BeginOffset>3184</BeginOffset><EndOffset>3273</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3220</BeginOffset><EndOffset>3222</EndOffset></Span></Conn>
    <Arg1><Span><Text>İpi kesen, diğer ipi aradan geçiren</Text><BeginOffset>3184</BeginOffset><EndOffset>3219</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kesiği yeniden yapıştıran özel enzimlerimiz vardır</Text><BeginOffset>3223</BeginOffset><EndOffset>3273</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İpi kesen, diğer ipi aradan geçiren ve kesiği yeniden yapıştıran özel enzimlerimiz vardır</Text><BeginOffset>3184</BeginOffset><EndOffset>3273</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biyologlar bu enzimlerin tam olarak nasıl çalıştığını anlamak istedikleri zaman, ihtiyaç duydukları tablo kütüphanede onları bekliyordu</Text><BeginOffset>3275</BeginOffset><EndOffset>3410</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>3349</BeginOffset><EndOffset>3354</EndOffset></Span></Conn>
    <Arg1><Span><Text>ihtiyaç duydukları tablo kütüphanede onları bekliyordu</Text><BeginOffset>3356</BeginOffset><EndOffset>3410</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biyologlar bu enzimlerin tam olarak nasıl çalıştığını anlamak istedikleri</Text><BeginOffset>3275</BeginOffset><EndOffset>3348</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Biyologlar bu enzimlerin tam olarak nasıl çalıştığını anlamak istedikleri zaman, ihtiyaç duydukları tablo kütüphanede onları bekliyordu</Text><BeginOffset>3275</BeginOffset><EndOffset>3410</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün bazı antibiyotikler ve kanser ilaçları, tam da bu makasları durdurarak çalışmaktadır</Text><BeginOffset>3412</BeginOffset><EndOffset>3502</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>durdurarak</Text><BeginOffset>3478</BeginOffset><EndOffset>3488</EndOffset></Span></Conn>
    <Arg1><Span><Text>çalışmaktadır</Text><BeginOffset>3489</BeginOffset><EndOffset>3502</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tam da bu makasları durdurarak</Text><BeginOffset>3458</BeginOffset><EndOffset>3488</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bugün bazı antibiyotikler ve kanser ilaçları, tam da bu makasları durdurarak çalışmaktadır</Text><BeginOffset>3412</BeginOffset><EndOffset>3502</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her araştırma başvurusunda bana çalışmamın beş yıl içinde ekonomiye ne katacağını soran bir kutucuk var</Text><BeginOffset>3504</BeginOffset><EndOffset>3607</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Her araştırma başvurusunda bana çalışmamın beş yıl içinde ekonomiye ne katacağını soran bir kutucuk var</Text><BeginOffset>3504</BeginOffset><EndOffset>3607</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O tabloyu çizen insanlar bu kutucuğu dolduramazdı</Text><BeginOffset>3609</BeginOffset><EndOffset>3658</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>O tabloyu çizen insanlar bu kutucuğu dolduramazdı</Text><BeginOffset>3609</BeginOffset><EndOffset>3658</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doldursalardı da yazdıkları her şey yanlış olurdu</Text><BeginOffset>3660</BeginOffset><EndOffset>3709</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Doldursalardı da</Text><BeginOffset>3660</BeginOffset><EndOffset>3676</EndOffset></Span></Conn>
    <Arg1><Span><Text>yazdıkları her şey yanlış olurdu</Text><BeginOffset>3677</BeginOffset><EndOffset>3709</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doldursalardı</Text><BeginOffset>3660</BeginOffset><EndOffset>3673</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>O tabloyu çizen insanlar bu kutucuğu dolduramazdı. Doldursalardı da yazdıkları her şey yanlış olurdu</Text><BeginOffset>3609</BeginOffset><EndOffset>3709</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Merak, adresini bilmediğimiz birine yazılmış bir mektuptur ve teslimatı bazen bir asır sürer</Text><BeginOffset>3711</BeginOffset><EndOffset>3803</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3770</BeginOffset><EndOffset>3772</EndOffset></Span></Conn>
    <Arg1><Span><Text>Merak, adresini bilmediğimiz birine yazılmış bir mektuptur</Text><BeginOffset>3711</BeginOffset><EndOffset>3769</EndOffset></Span></Arg1>
    <Arg2><Span><Text>teslimatı bazen bir asır sürer</Text><BeginOffset>3773</BeginOffset><EndOffset>3803</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Merak, adresini bilmediğimiz birine yazılmış bir mektuptur ve teslimatı bazen bir asır sürer</Text><BeginOffset>3711</BeginOffset><EndOffset>3803</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu arada, kablonuz için gerçek bir tavsiyem var</Text><BeginOffset>3805</BeginOffset><EndOffset>3852</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu arada, kablonuz için gerçek bir tavsiyem var</Text><BeginOffset>3805</BeginOffset><EndOffset>3852</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cebinize koymadan önce iki ucunu birbirine tutturun</Text><BeginOffset>3854</BeginOffset><EndOffset>3905</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>önce</Text><BeginOffset>3872</BeginOffset><EndOffset>3876</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki ucunu birbirine tutturun</Text><BeginOffset>3877</BeginOffset><EndOffset>3905</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cebinize koymadan</Text><BeginOffset>3854</BeginOffset><EndOffset>3871</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Cebinize koymadan önce iki ucunu birbirine tutturun</Text><BeginOffset>3854</BeginOffset><EndOffset>3905</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir halka, düğümlenemez</Text><BeginOffset>3907</BeginOffset><EndOffset>3930</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir halka, düğümlenemez</Text><BeginOffset>3907</BeginOffset><EndOffset>3930</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu bir teoremdir</Text><BeginOffset>3932</BeginOffset><EndOffset>3948</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu bir teoremdir</Text><BeginOffset>3932</BeginOffset><EndOffset>3948</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkürler</Text><BeginOffset>3950</BeginOffset><EndOffset>3961</EndOffset></Span></Arg2>
  </Relation>
</Document>
